package spindrift.cli.command;

import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import spindrift.cli.terminal.Terminal;
import spindrift.engine.gl.DeviceChoice;
import spindrift.farm.local.DeviceRenderer;

/** Where frames are rendered. */
final class DeviceOptions {
    @Option(names = "--device", paramLabel = "N|gpu|software", description = "Default: a GPU if there is one.")
    DeviceChoice device = DeviceChoice.AUTO;

    @Option(
            names = "--cache",
            paramLabel = "DIR",
            description = "Default: spindrift in XDG_CACHE_HOME, or in ~/.cache.")
    @Nullable
    Path cache;

    Path cacheFolder() {
        if (cache != null) {
            return cache;
        }
        return absoluteFolder("XDG_CACHE_HOME")
                .orElseGet(() -> absoluteFolder("HOME")
                        .orElse(Path.of(System.getProperty("user.home")))
                        .resolve(".cache"))
                .resolve("spindrift");
    }

    /** The XDG specification has an empty or relative value ignored. */
    private static Optional<Path> absoluteFolder(String variable) {
        return Optional.ofNullable(System.getenv(variable)).map(Path::of).filter(Path::isAbsolute);
    }

    DeviceRenderer open(Terminal terminal) {
        return DeviceRenderer.open(device, cacheFolder(), CookCommand.watcher(terminal));
    }
}
