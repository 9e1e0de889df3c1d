package spindrift.world.source;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import spindrift.core.curve.Curve;
import spindrift.core.device.Device;
import spindrift.core.device.DeviceChoice;
import spindrift.core.math.Vec2;
import spindrift.core.task.TaskListener;
import spindrift.core.time.Time;
import spindrift.engine.gl.GlContext;
import spindrift.film.Film;
import spindrift.film.Scene;
import spindrift.film.SceneFormat;
import spindrift.film.source.FrameSourceType;
import spindrift.world.scene.SunMoonSpec;
import spindrift.world.scene.WeatherSpec;
import spindrift.world.scene.WorldScene;
import spindrift.world.scene.WorldSceneFormat;

/** The built-in world of sea, sky, land and actors, as a type of frame source. */
public record WorldSourceType() implements FrameSourceType {
    @Override
    public Class<WorldScene> sceneType() {
        return WorldScene.class;
    }

    @Override
    public SceneFormat sceneFormat() {
        return WorldSceneFormat.FORMAT;
    }

    @Override
    public WorldSource open(Film film) {
        return new WorldSource(film);
    }

    @Override
    public List<Device> devices() {
        return GlContext.requireDevices();
    }

    @Override
    public DeviceRenderer openRenderer(DeviceChoice device, Path cacheFolder, TaskListener tasks) {
        return DeviceRenderer.open(device, cacheFolder, tasks);
    }

    @Override
    public Optional<Scene> selfTestScene() {
        WeatherSpec fair = WeatherSpec.FAIR;
        WeatherSpec.AirCurves clear =
                new WeatherSpec.AirCurves(Optional.of(Curve.constant(0)), Optional.empty(), Optional.empty());
        return Optional.of(new WorldScene(
                "self-test",
                Time.ofSeconds(43_200),
                Vec2.ZERO,
                new WeatherSpec(fair.base(), fair.wind(), fair.swell(), clear, List.of()),
                SunMoonSpec.NATURAL,
                List.of(),
                List.of(),
                List.of(),
                List.of(),
                WorldScene.NO_CLEARINGS));
    }
}
