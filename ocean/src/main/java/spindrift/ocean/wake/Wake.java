package spindrift.ocean.wake;

import java.util.List;
import java.util.Optional;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import spindrift.core.digest.HashTag;
import spindrift.core.math.Pose;
import spindrift.core.math.Vec2;

/**
 * The wake of one moving body.
 *
 * @param track the positions of its centre, newest first. The first is now, and the rest are at multiples of {@link
 *     #STEP_S} on the world's clock
 * @param hull the body's pose, if it has a hull that keeps the water out
 */
@HashTag("Wake")
public record Wake(List<Point> track, double lengthM, double beamM, Optional<Pose> hull) implements SeaDisturbance {
    public static final double STEP_S = 0.25;
    public static final double HISTORY_S = 30;

    /**
     * One point of the track.
     *
     * @param atM a world position
     * @param churn from 0 to 1: how much foam the body made there, with its propeller or by breaking the surface
     */
    @HashTag("Point")
    public record Point(Vec2 atM, double ageS, double speedMps, double churn) {}

    public Wake {
        track = List.copyOf(track);
    }

    /** Returns the sample times of a track that ends at {@code nowS}, newest first. */
    public static DoubleStream timesBefore(double nowS) {
        double latestS = Math.ceil(nowS / STEP_S - 1) * STEP_S;
        return DoubleStream.concat(
                DoubleStream.of(nowS),
                IntStream.range(0, (int) (HISTORY_S / STEP_S)).mapToDouble(step -> latestS - step * STEP_S));
    }
}
