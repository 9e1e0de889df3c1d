package spindrift.encoder.ffmpeg;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.bytedeco.javacpp.Loader;
import org.bytedeco.javacpp.annotation.Platform;
import org.bytedeco.javacpp.annotation.Properties;

/**
 * Loads the system's libdrm and libva in place of the copies in FFmpeg's jar. A GPU's drivers are built against the
 * system's, and an older libva refuses them. JavaCPP remembers where it found a library, so it will not load its own
 * copy afterwards. A machine without these libraries has no such driver, and uses the copies.
 */
@Properties(@Platform(library = "none#")) // The # tells JavaCPP that this class has no library of its own.
final class SystemLibraries {
    /** Where Debian and Ubuntu, Fedora and SUSE, and Arch keep 64-bit libraries. */
    private static final List<String> FOLDERS = List.of("/usr/lib/x86_64-linux-gnu", "/usr/lib64", "/usr/lib");

    /** The libraries, in dependency order. */
    private static final List<String> NAMES = List.of("drm", "va", "va-drm");

    private SystemLibraries() {}

    /** Loads the system's libraries. It must run before FFmpeg is loaded. */
    static void load() {
        for (String name : NAMES) {
            FOLDERS.stream()
                    .filter(folder -> Files.exists(Path.of(folder, "lib" + name + ".so.2")))
                    .findFirst()
                    .ifPresent(folder -> load(folder, name));
        }
    }

    private static void load(String folder, String name) {
        java.util.Properties platform = new java.util.Properties();
        platform.putAll(Loader.loadProperties());
        platform.setProperty("platform.preloadpath", folder);
        platform.setProperty("platform.preload", name + "@.2");
        Loader.load(SystemLibraries.class, platform, true);
    }
}
