package spindrift.cli.options;

import java.nio.file.Path;
import java.util.function.DoubleConsumer;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import spindrift.cli.terminal.Terminal;
import spindrift.engine.gl.DeviceChoice;
import spindrift.farm.job.Interrupts;
import spindrift.farm.line.DeviceRenderer;
import spindrift.terrain.cook.CookWatcher;

/** Where frames are rendered. */
public final class DeviceOptions {
    @Option(names = "--device", paramLabel = "N|gpu|software", description = "Default: a GPU if there is one.")
    DeviceChoice device = DeviceChoice.AUTO;

    @Mixin
    CacheOptions cache = new CacheOptions();

    public DeviceChoice choice() {
        return device;
    }

    public Path cacheFolder() {
        return cache.folder();
    }

    public DeviceRenderer open(Terminal terminal) {
        return DeviceRenderer.open(device, cacheFolder(), watcher(terminal));
    }

    /** Shows each cook's progress, and stops it between two stages if the command is interrupted. */
    public static CookWatcher watcher(Terminal terminal) {
        return spec -> {
            DoubleConsumer task = terminal.task("Cooking " + spec.shapeName() + " island " + spec.seed());
            return task.andThen(share -> {
                if (share < 1) {
                    Interrupts.check();
                }
            });
        };
    }
}
