package spindrift.film.pattern;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import spindrift.core.device.Device;
import spindrift.core.device.DeviceChoice;
import spindrift.core.task.TaskListener;
import spindrift.film.Film;
import spindrift.film.Scene;
import spindrift.film.source.FrameRenderer;
import spindrift.film.source.FrameSource;
import spindrift.film.source.FrameSourceType;

/** A frame source type whose renderer a test has replaced, to record frames or to inject faults. */
public record RendererOverride(FrameSourceType type, FrameRenderer renderer) implements FrameSourceType {
    @Override
    public Class<? extends Scene> sceneType() {
        return type.sceneType();
    }

    @Override
    public FrameSource open(Film film) {
        return type.open(film);
    }

    @Override
    public List<Device> devices() {
        return List.of(renderer.device());
    }

    @Override
    public FrameRenderer openRenderer(DeviceChoice device, Path cacheFolder, TaskListener tasks) {
        return renderer;
    }

    @Override
    public Optional<Scene> selfTestScene() {
        return type.selfTestScene();
    }
}
