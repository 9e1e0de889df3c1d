package spindrift.games.source;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import spindrift.core.device.Device;
import spindrift.core.device.DeviceChoice;
import spindrift.core.task.TaskListener;
import spindrift.film.Film;
import spindrift.film.Scene;
import spindrift.film.source.FrameRenderer;
import spindrift.film.source.FrameSourceType;
import spindrift.games.session.GameHost;
import spindrift.games.survey.GameEngines;
import spindrift.games.take.EngineKind;
import spindrift.games.take.GameScene;

/** Games in one engine, as a type of frame source. */
public interface GameSourceType extends FrameSourceType {
    EngineKind engine();

    @Override
    default boolean runsUserCode() {
        return true;
    }

    @Override
    default GameSource open(Film film) {
        return new GameSource(this, film);
    }

    @Override
    default List<Device> devices() {
        return GameEngines.of(engine()).devices();
    }

    @Override
    default FrameRenderer openRenderer(DeviceChoice choice, Path cacheFolder, TaskListener tasks) {
        Device device = choice.pick(devices());
        return new GameRenderer(device, new GameHost(cacheFolder, new DeviceChoice.Numbered(device.index()), tasks));
    }

    @Override
    default Optional<Scene> selfTestScene() {
        return Optional.empty();
    }

    /** Web games. */
    record WebGames() implements GameSourceType {
        @Override
        public EngineKind engine() {
            return EngineKind.WEB;
        }

        @Override
        public Class<? extends Scene> sceneType() {
            return GameScene.WebScene.class;
        }
    }

    /** Godot projects. */
    record GodotGames() implements GameSourceType {
        @Override
        public EngineKind engine() {
            return EngineKind.GODOT;
        }

        @Override
        public Class<? extends Scene> sceneType() {
            return GameScene.GodotScene.class;
        }
    }
}
