package spindrift.farm.line;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** This machine. */
public final class Host {
    private Host() {}

    /** Read from the kernel, since asking Java would wait on the name service. */
    public static String name() {
        try {
            return Files.readString(Path.of("/proc/sys/kernel/hostname")).strip();
        } catch (IOException e) {
            return "localhost";
        }
    }
}
