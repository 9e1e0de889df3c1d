package spindrift.cli;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;
import spindrift.core.file.PartialFile;
import spindrift.farm.local.LocalWorker;

/** The entry point of the processes that {@code render --workers} starts. Each talks only to its parent. */
public final class LocalWorkerMain {
    private LocalWorkerMain() {}

    public static void main(String[] arguments) {
        PrintWriter replies = new PrintWriter(new FileOutputStream(FileDescriptor.out), false, StandardCharsets.UTF_8);
        System.setOut(System.err);
        Runtime.getRuntime().addShutdownHook(new Thread(LocalWorkerMain::end, "stop"));
        LocalWorker.serve(System.in, replies, LocalWorkerMain::end);
        end();
    }

    /** Halts the process, since an orderly exit would unload a driver that may be in the middle of a frame. */
    private static void end() {
        PartialFile.abandonAll();
        Runtime.getRuntime().halt(0);
    }
}
