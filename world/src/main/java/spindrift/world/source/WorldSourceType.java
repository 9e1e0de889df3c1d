package spindrift.world.source;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import spindrift.actors.spec.StagedCast;
import spindrift.core.camera.Aim;
import spindrift.core.camera.CameraTrack;
import spindrift.core.camera.Motion;
import spindrift.core.curve.Curve;
import spindrift.core.device.DeviceChoice;
import spindrift.core.math.Vec2;
import spindrift.core.math.Vec3;
import spindrift.core.task.TaskListener;
import spindrift.core.time.FrameRate;
import spindrift.core.time.Time;
import spindrift.film.ClockMap;
import spindrift.film.Edit;
import spindrift.film.Film;
import spindrift.film.GradeCurves;
import spindrift.film.Mastering;
import spindrift.film.Optics;
import spindrift.film.Shot;
import spindrift.film.source.DeviceSelfTest;
import spindrift.film.source.FrameSourceType;
import spindrift.film.title.Titles;
import spindrift.world.scene.SunMoonSpec;
import spindrift.world.scene.WeatherSpec;
import spindrift.world.scene.WorldScene;
import spindrift.world.state.WorldSource;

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
        WeatherSpec fair = WeatherSpec.FAIR;
        WeatherSpec.AirCurves clear = new WeatherSpec.AirCurves(Optional.of(zero), Optional.empty(), Optional.empty());
        WorldScene scene = new WorldScene(
                "trial",
                Time.ofSeconds(43_200),
                Vec2.ZERO,
                new WeatherSpec(fair.base(), fair.wind(), fair.swell(), clear, List.of()),
                SunMoonSpec.NATURAL,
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
                GradeCurves.NEUTRAL,
                Titles.NONE,
                List.of());
        return new Film(
                DeviceSelfTest.SIZE,
                DeviceSelfTest.SIZE,
                new FrameRate(30, 1),
                1,
                List.of(),
                List.of(scene),
                List.of(shot),
                Mastering.NONE);
    }
}
