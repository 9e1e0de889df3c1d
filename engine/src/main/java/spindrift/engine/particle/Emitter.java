package spindrift.engine.particle;

import java.util.List;
import java.util.Optional;
import java.util.function.DoubleFunction;
import java.util.function.ToDoubleBiFunction;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import spindrift.core.digest.HashTag;
import spindrift.core.math.Rgb;
import spindrift.core.math.Vec2;
import spindrift.core.math.Vec3;
import spindrift.engine.draw.DrawItem;

/**
 * A source of particles at one instant, with as much of its past as any living particle needs. Every particle is a
 * function of this record.
 *
 * @param track the source at fixed clock times, oldest first, over the births of all living particles
 * @param windsMps the wind at consecutive multiples of {@link #WIND_STEP_S}, over their lives
 */
@HashTag("Emitter")
public record Emitter(Emission emission, double nowS, List<SourcePoint> track, List<Vec2> windsMps)
        implements DrawItem {
    static final double WIND_STEP_S = 0.5;

    /**
     * What an emitter emits, and when.
     *
     * @param size a factor on lengths. Times and speeds scale by its root, which keeps gravity the same
     * @param colour replaces the kind's own colour
     * @param fromS when it starts. A stream that has always run has negative infinity
     * @param toS when births end, which may be infinite
     */
    public record Emission(EmitterKind kind, long seed, double size, Optional<Rgb> colour, double fromS, double toS) {
        /** Returns a stream that never starts or ends. */
        public static Emission endless(EmitterKind kind, long seed, double size) {
            return new Emission(kind, seed, size, Optional.empty(), Double.NEGATIVE_INFINITY, Double.POSITIVE_INFINITY);
        }

        public static Emission startingAt(double fromS, EmitterKind kind, long seed, double size) {
            return new Emission(kind, seed, size, Optional.empty(), fromS, Double.POSITIVE_INFINITY);
        }

        /** Returns the factor on the kind's times. */
        public double timeScale() {
            return Math.sqrt(size);
        }

        /** Returns the longest life of a particle, which bounds the past that a frame depends on. */
        public double lifeS() {
            return kind.lifeS() * timeScale();
        }

        double firstBirthS(double nowS) {
            return Math.max(fromS, nowS - lifeS());
        }

        double lastBirthS(double nowS) {
            double endS = kind.isBurst() ? Math.min(toS, fromS + kind.emitsForS() * timeScale()) : toS;
            return Math.min(endS, nowS);
        }

        /**
         * Returns the emitter at a time, unless it has no particles then. The source and the wind are read at fixed
         * clock times, up to one step past that time, so that a particle is born at the same place in every frame.
         */
        public Optional<Emitter> at(double nowS, DoubleFunction<SourcePoint> source, DoubleFunction<Vec2> windMps) {
            double firstS = firstBirthS(nowS);
            double lastS = lastBirthS(nowS);
            if (firstS > lastS) {
                return Optional.empty();
            }
            List<SourcePoint> track = sampled(firstS, lastS, kind.trackStepS(), source);
            return track.stream().allMatch(point -> point.strength() == 0)
                    ? Optional.empty()
                    : Optional.of(new Emitter(this, nowS, track, sampled(firstS, nowS, WIND_STEP_S, windMps)));
        }

        private static <T> List<T> sampled(double firstS, double lastS, double stepS, DoubleFunction<T> value) {
            return LongStream.rangeClosed((long) Math.floor(firstS / stepS), (long) Math.floor(lastS / stepS) + 1)
                    .mapToObj(step -> value.apply(step * stepS))
                    .toList();
        }
    }

    /**
     * The source at one time.
     *
     * @param atM its world position
     * @param direction the unit vector along which it points
     * @param strength 1 for the kind's usual output, and 0 for none
     */
    public record SourcePoint(Vec3 atM, Vec3 direction, double strength) {}

    public Emitter {
        track = List.copyOf(track);
        windsMps = List.copyOf(windsMps);
    }

    /** Returns it with a factor on its source's strength at each time, unless nothing is then left. */
    public Optional<Emitter> weakened(ToDoubleBiFunction<Double, SourcePoint> factor) {
        double stepS = emission.kind().trackStepS();
        double firstStep = Math.floor(emission.firstBirthS(nowS) / stepS);
        List<SourcePoint> weaker = IntStream.range(0, track.size())
                .mapToObj(index -> {
                    SourcePoint point = track.get(index);
                    double share = factor.applyAsDouble((firstStep + index) * stepS, point);
                    return new SourcePoint(point.atM(), point.direction(), share * point.strength());
                })
                .toList();
        return weaker.stream().allMatch(point -> point.strength() == 0)
                ? Optional.empty()
                : Optional.of(new Emitter(emission, nowS, weaker, windsMps));
    }

    /** Returns where its youngest particle was born. */
    public Vec3 latestSourceM() {
        return new EmitterHistory(this).sourceAt(emission.lastBirthS(nowS)).atM();
    }
}
