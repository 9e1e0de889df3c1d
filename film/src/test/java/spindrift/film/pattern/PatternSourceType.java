package spindrift.film.pattern;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import spindrift.core.device.Device;
import spindrift.core.device.DeviceChoice;
import spindrift.core.error.MachineException;
import spindrift.core.task.TaskListener;
import spindrift.film.Film;
import spindrift.film.Scene;
import spindrift.film.source.FrameRenderer;
import spindrift.film.source.FrameSourceType;
import spindrift.film.source.SceneWord;

/** A complete frame source that needs no OpenGL: a scrolling test pattern, drawn on the CPU. */
public record PatternSourceType() implements FrameSourceType {
    @Override
    public Class<PatternScene> sceneType() {
        return PatternScene.class;
    }

    @Override
    public List<SceneWord> sceneWords() {
        return List.of(new SceneWord(
                "pattern",
                "pattern 'bars', color: 0x808080",
                List.of("color"),
                (name, arguments) ->
                        new PatternScene(name, (int) arguments.required("color").whole(), false)));
    }

    @Override
    public PatternSource open(Film film) {
        return new PatternSource(film);
    }

    @Override
    public List<Device> devices() {
        return List.of(PatternRenderer.DEVICE);
    }

    /** Only device 0 works. Any other number imitates a device that was lost. */
    @Override
    public FrameRenderer openRenderer(DeviceChoice device, Path cacheFolder, TaskListener tasks) {
        if (device instanceof DeviceChoice.Numbered numbered && numbered.index() != 0) {
            throw new MachineException("The device is gone.");
        }
        return new PatternRenderer();
    }

    @Override
    public Optional<Scene> selfTestScene() {
        return Optional.of(new PatternScene("self-test", PatternScene.GREY, false));
    }
}
