package spindrift.ocean.wake;

import spindrift.engine.digest.HashTag;
import java.util.List;
import java.util.Optional;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import spindrift.engine.math.Pose;
import spindrift.engine.math.Vec2;

/**
 * One body's wake.
 *
 * @param track where its middle was, newest first, {@link #STEP_S} apart on the world's clock after the first, which is now
 * @param hull its pose, if it keeps the water out
 */
@HashTag("Wake")
public record Wake(List<Point> track, double lengthM, double beamM, Optional<Pose> hull) {
    public static final double STEP_S = 0.25;
    public static final double MEMORY_S = 30;

    /**
     * One moment of the track.
     *
     * @param atM a world position
     * @param churn from 0 to 1: how hard it whitened the water there, by its screw or by breaking the surface
     */
    @HashTag("Point")
    public record Point(Vec2 atM, double ageS, double speedMps, double churn) {}

    public Wake {
        track = List.copyOf(track);
    }

    /** The times of a track that ends at a moment of a clock, newest first. */
    public static DoubleStream timesBefore(double nowS) {
        double latestS = Math.ceil(nowS / STEP_S - 1) * STEP_S;
        return DoubleStream.concat(
                DoubleStream.of(nowS),
                IntStream.range(0, (int) (MEMORY_S / STEP_S)).mapToDouble(step -> latestS - step * STEP_S));
    }
}
