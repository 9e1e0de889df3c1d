package spindrift.world.film;

import java.util.List;
import java.util.Optional;
import spindrift.engine.camera.Aim;
import spindrift.engine.camera.CameraTrack;
import spindrift.engine.camera.Motion;
import spindrift.engine.curve.Curve;
import spindrift.engine.frame.FrameSize;
import spindrift.engine.math.Vec2;
import spindrift.engine.math.Vec3;
import spindrift.engine.time.FrameRate;
import spindrift.engine.time.Time;

/** Small films, built without a script. */
public final class Films {
    public static final FrameRate RATE = new FrameRate(30, 1);
    public static final Time NOON = Time.ofSeconds(43_200);

    private Films() {}

    public static Film film(long seed, WorldScene scene, Shot... shots) {
        FrameSize size = new FrameSize(64, 36);
        return new Film(size, size, RATE, seed, List.of(), List.of(scene), List.of(shots), Mastering.NONE);
    }

    public static WorldScene scene(Time start, StagedWeather weather, Latch... latches) {
        return new WorldScene(
                "sea",
                start,
                Vec2.ZERO,
                weather,
                StagedHeavens.BY_THE_CLOCK,
                List.of(),
                List.of(latches),
                List.of(),
                StagedCast.NONE);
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
                Look.PLAIN,
                Titles.NONE,
                List.of());
    }

    public static StagedWeather windy(Curve speedMps, Curve fromDeg) {
        StagedWeather fair = StagedWeather.FAIR;
        return new StagedWeather(
                fair.base(),
                new StagedWeather.Wind(
                        Optional.of(speedMps),
                        Optional.of(fromDeg),
                        fair.wind().fetchM(),
                        fair.wind().waveGain()),
                fair.swell(),
                fair.air(),
                fair.storms());
    }
}
