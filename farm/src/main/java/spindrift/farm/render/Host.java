package spindrift.farm.render;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Facts about this machine. */
public final class Host {
    private Host() {}

    /** Returns the host name. It is read from the kernel, since Java's own look-up would wait for the name service. */
    public static String name() {
        try {
            return Files.readString(Path.of("/proc/sys/kernel/hostname")).strip();
        } catch (IOException e) {
            return "localhost";
        }
    }
}
