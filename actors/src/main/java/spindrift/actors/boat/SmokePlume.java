package spindrift.actors.boat;

import java.util.ArrayList;
import java.util.List;
import java.util.function.DoubleFunction;
import java.util.function.Function;
import java.util.stream.IntStream;
import spindrift.actors.entity.ActorEnvironment;
import spindrift.actors.model.SmokePuff;
import spindrift.core.cache.Caches;
import spindrift.core.math.Pose;
import spindrift.core.math.Scalars;
import spindrift.core.math.Vec3;
import spindrift.core.noise.Hash;
import spindrift.core.noise.Noise;
import spindrift.core.noise.RandomStream;

/** A funnel's smoke. Puffs are emitted at fixed clock times, so each is a function of its age. */
final class SmokePlume {
    static final Vec3 MOUTH_M = new Vec3(0, 8.7, 2.75);

    private static final double INTERVAL_S = 1.0 / 48;
    private static final double LIFE_S = 24;
    /** The number of times that every second puff is dropped with age, since large puffs overlap. */
    private static final int HALVINGS = 3;

    private static final double SHORTENING = 2.7;
    private static final double MOUTH_RADIUS_M = 0.7;
    private static final double RISE_MPS = 0.6;
    private static final double JET_MPS = 4.5;
    /** The time constant with which a puff loses its exit speed. */
    private static final double DRAG_S = 0.45;

    /** How much faster a puff spreads per m/s of wind, which keeps the plume from separating into puffs. */
    private static final double WIND_SPREAD_S_PER_M = 0.055;

    /** A puff's life, by the number of halvings that it survives. */
    private static final double[] LIVES_S = IntStream.rangeClosed(0, HALVINGS)
            .mapToDouble(survived -> LIFE_S / StrictMath.pow(SHORTENING, HALVINGS - survived))
            .toArray();

    private record PuffId(long seed, long number) {}

    /** What is random about a puff. Its offset and size are in units of its spread. */
    private record PuffTraits(Vec3 offset, double size, double density, double variation) {}

    /** Holds more than a plume's puffs, since each frame has nearly the same ones as the last. */
    private static final Function<PuffId, PuffTraits> TRAITS = Caches.memoize(2048, SmokePlume::traitsOf);

    private SmokePlume() {}

    static List<SmokePuff> at(double sceneS, double scale, DoubleFunction<Pose> poseAt, ActorEnvironment environment) {
        long seed = Hash.of(environment.seed(), "smoke");
        List<SmokePuff> puffs = new ArrayList<>();
        for (long number = (long) Math.floor(sceneS / INTERVAL_S); number * INTERVAL_S > sceneS - LIFE_S; number--) {
            double bornS = number * INTERVAL_S;
            double lifeS = LIVES_S[Math.min(HALVINGS, Long.numberOfTrailingZeros(number))];
            double ageS = sceneS - bornS;
            if (ageS < lifeS) {
                Vec3 mouthM = poseAt.apply(bornS).pointToWorld(MOUTH_M.times(scale));
                Vec3 windMps = environment.windMps(Math.max(bornS, 0)).atHeight(0);
                double fade = Scalars.smoothstep(lifeS, 0.35 * lifeS, ageS);
                puffs.add(puff(TRAITS.apply(new PuffId(seed, number)), ageS, scale, mouthM, windMps, fade));
            }
        }
        return puffs;
    }

    private static PuffTraits traitsOf(PuffId id) {
        long seed = id.seed;
        RandomStream random = new RandomStream(Hash.of(seed, id.number));
        double bornS = id.number * INTERVAL_S;
        Vec3 eddy = new Vec3(sway(seed, bornS, 0), sway(seed, bornS, 1), sway(seed, bornS, 2));
        Vec3 scatter = new Vec3(random.gaussian(), random.gaussian(), random.gaussian()).times(0.24);
        double density = Math.max(0.25, 1 + 0.6 * sway(seed, 0.4 * bornS, 3) + 0.8 * sway(seed, 3 * bornS, 4));
        return new PuffTraits(eddy.plus(scatter), random.between(0.65, 1.35), density, random.unit());
    }

    private static SmokePuff puff(
            PuffTraits traits, double ageS, double scale, Vec3 mouthM, Vec3 windMps, double fade) {
        double spreadM = (0.68 + WIND_SPREAD_S_PER_M * windMps.length()) * StrictMath.pow(ageS, 0.68);
        double riseM = RISE_MPS * ageS + JET_MPS * DRAG_S * (1 - StrictMath.exp(-ageS / DRAG_S));
        Vec3 offsetM = traits.offset.times(spreadM).plus(Vec3.UP.times(riseM));
        double radiusM = MOUTH_RADIUS_M + spreadM * traits.size;
        double opacity = traits.density
                * fade
                * Scalars.smoothstep(0, 0.02, ageS)
                * (0.015 + 0.8 / (1 + 1.5 * ageS + 0.5 * ageS * ageS));
        Vec3 atM = mouthM.plus(windMps.times(ageS)).plus(offsetM.times(scale));
        return new SmokePuff(atM, radiusM * scale, Math.min(opacity, 1), traits.variation);
    }

    /** Returns noise that varies slowly with emission time, so that the plume meanders. */
    private static double sway(long seed, double bornS, int axis) {
        return Noise.gradient((int) seed + axis, 1.3 * bornS, 0.37, 0.61);
    }
}
