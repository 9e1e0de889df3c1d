package spindrift.world.scene;

import java.util.List;
import java.util.Optional;
import spindrift.core.camera.Aim;
import spindrift.core.camera.CameraTrack;
import spindrift.core.camera.Motion;
import spindrift.core.curve.Curve;
import spindrift.core.frame.FrameSize;
import spindrift.core.math.Vec2;
import spindrift.core.math.Vec3;
import spindrift.core.time.FrameRate;
import spindrift.core.time.Time;
import spindrift.film.ClockMap;
import spindrift.film.Edit;
import spindrift.film.Film;
import spindrift.film.GradeCurves;
import spindrift.film.Mastering;
import spindrift.film.Optics;
import spindrift.film.Shot;
import spindrift.film.title.Titles;

/** Small films, built without a script. */
public final class Films {
    public static final FrameRate RATE = new FrameRate(30, 1);
    public static final Time NOON = Time.ofSeconds(43_200);

    private Films() {}

    public static Film film(long seed, WorldScene scene, Shot... shots) {
        FrameSize size = new FrameSize(64, 36);
        return new Film(size, size, RATE, seed, List.of(), List.of(scene), List.of(shots), Mastering.NONE);
    }

    public static WorldScene scene(Time start, WeatherSpec weather, HeldStrike... latches) {
        return new WorldScene(
                "sea",
                start,
                Vec2.ZERO,
                weather,
                SunMoonSpec.NATURAL,
                List.of(),
                List.of(latches),
                List.of(),
                List.of(),
                WorldScene.NO_CLEARINGS);
    }

    /** With a fixed camera. */
    public static Shot shot(String name, double fromS, long frameCount) {
        ClockMap clock = ClockMap.realTime(Time.ofSeconds(fromS));
        return shot(name, clock, clock, frameCount);
    }

    public static Shot shot(String name, ClockMap action, ClockMap sky, long frameCount) {
        Curve zero = Curve.constant(0);
        CameraTrack camera =
                new CameraTrack(Motion.fixed(new Vec3(0, 9, 0)), new Aim.Angles(zero, zero), zero, Curve.constant(35));
        return new Shot(
                name,
                "sea",
                frameCount,
                action,
                sky,
                camera,
                zero,
                List.of(),
                List.of(),
                Optics.PINHOLE,
                Edit.CUTS,
                GradeCurves.NEUTRAL,
                Titles.NONE,
                List.of(),
                Shot.EVERYTHING,
                Shot.CENTRED,
                Shot.NO_CHART);
    }

    public static WeatherSpec windy(Curve speedMps, Curve fromDeg) {
        WeatherSpec fair = WeatherSpec.FAIR;
        return new WeatherSpec(
                fair.base(),
                new WeatherSpec.WindCurves(
                        Optional.of(speedMps),
                        Optional.of(fromDeg),
                        fair.wind().fetchM(),
                        fair.wind().waveGain()),
                fair.swell(),
                fair.air(),
                fair.storms());
    }
}
