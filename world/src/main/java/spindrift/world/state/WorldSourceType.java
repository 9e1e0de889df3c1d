package spindrift.world.state;

import spindrift.engine.camera.Aim;
import spindrift.engine.camera.CameraTrack;
import spindrift.world.film.ClockMap;
import spindrift.engine.curve.Curve;
import spindrift.engine.gl.DeviceChoice;
import spindrift.farm.line.DeviceRenderer;
import spindrift.world.film.Edit;
import spindrift.world.film.Film;
import spindrift.engine.time.FrameRate;
import java.util.List;
import spindrift.world.film.Look;
import spindrift.world.film.Mastering;
import spindrift.engine.camera.Motion;
import spindrift.world.film.Optics;
import java.util.Optional;
import java.nio.file.Path;
import spindrift.world.film.Shot;
import spindrift.world.film.StagedCast;
import spindrift.world.film.StagedHeavens;
import spindrift.world.film.StagedWeather;
import spindrift.engine.error.TaskListener;
import spindrift.engine.time.Time;
import spindrift.world.film.Titles;
import spindrift.farm.line.Trial;
import spindrift.engine.math.Vec2;
import spindrift.engine.math.Vec3;
import spindrift.world.film.WorldScene;

/** The built-in world of sea, sky, land and actors, as a type of frame source. */
public final class WorldSourceType implements FrameSourceType {
    @Override
    public String kind() {
        return "world";
    }

    @Override
    public Class<WorldScene> sceneType() {
        return WorldScene.class;
    }

    @Override
    public WorldSource open(Film film) {
        return new WorldSource(film);
    }

    @Override
    public DeviceRenderer openRenderer(DeviceChoice device, Path cacheFolder, TaskListener tasks) {
        return DeviceRenderer.open(device, cacheFolder, tasks);
    }

    @Override
    public Film selfTestFilm() {
        Curve zero = Curve.constant(0);
        StagedWeather fair = StagedWeather.FAIR;
        StagedWeather.Air clear = new StagedWeather.Air(Optional.of(zero), Optional.empty(), Optional.empty());
        WorldScene scene = new WorldScene(
                "trial",
                Time.ofSeconds(43_200),
                Vec2.ZERO,
                new StagedWeather(fair.base(), fair.wind(), fair.swell(), clear, List.of()),
                StagedHeavens.BY_THE_CLOCK,
                List.of(),
                List.of(),
                List.of(),
                StagedCast.NONE);
        ClockMap clock = ClockMap.realTime(Time.ofSeconds(0));
        CameraTrack camera =
                new CameraTrack(Motion.fixed(new Vec3(0, 9, 0)), new Aim.Angles(zero, zero), zero, Curve.constant(35));
        Shot shot = new Shot(
                "trial",
                scene.name(),
                1,
                clock,
                clock,
                camera,
                zero,
                List.of(),
                List.of(),
                Optics.PINHOLE,
                Edit.CUTS,
                Look.PLAIN,
                Titles.NONE,
                List.of());
        return new Film(Trial.SIZE, Trial.SIZE, new FrameRate(30, 1), 1, List.of(), List.of(scene), List.of(shot), Mastering.NONE);
    }
}
