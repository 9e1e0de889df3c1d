package spindrift.cli.options;

import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import spindrift.farm.local.LocalOptions;

/** Where the cache is. */
public final class CacheOptions {
    @Option(
            names = "--cache",
            paramLabel = "DIR",
            description = "Default: spindrift in XDG_CACHE_HOME, or in ~/.cache.")
    @Nullable
    Path cache;

    public Path folder() {
        return cache != null ? cache : userFolder("XDG_CACHE_HOME", ".cache");
    }

    /** Spindrift's folder within the one that an XDG variable names, or else within one in the user's home. */
    public static Path userFolder(String variable, String inHome) {
        return absoluteFolder(variable)
                .orElseGet(() -> absoluteFolder("HOME")
                        .orElse(Path.of(System.getProperty("user.home")))
                        .resolve(inHome))
                .resolve("spindrift");
    }

    /** The XDG specification has an empty or relative value ignored. */
    private static Optional<Path> absoluteFolder(String variable) {
        return Optional.ofNullable(System.getenv(variable)).map(Path::of).filter(Path::isAbsolute);
    }

    /** What the cache's segments of video are pruned to, unless a flag says otherwise. */
    public static long segmentLimitBytes() {
        return Optional.ofNullable(System.getenv("SPINDRIFT_CACHE_LIMIT"))
                .filter(text -> !text.isEmpty())
                .map(Values::bytes)
                .orElse(LocalOptions.USUAL_LIMIT_BYTES);
    }
}
