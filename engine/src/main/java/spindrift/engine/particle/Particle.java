package spindrift.engine.particle;

import java.util.Optional;
import spindrift.core.math.Rgb;
import spindrift.core.math.Scalars;
import spindrift.core.math.Vec3;
import spindrift.core.noise.Hash;
import spindrift.core.noise.Noise;
import spindrift.core.noise.RandomStream;
import spindrift.engine.particle.texture.SpriteShape;

/**
 * What a layer knows about one particle. Lengths, times and speeds are those of an emitter of size 1, and positions are
 * relative to where the source was at the particle's birth.
 *
 * @param seed its layer's seed
 * @param random its own random numbers, which are the same in every frame if a layer draws them in a fixed order
 * @param bornS its birth, after a burst's start or a stream's time 0
 * @param direction the source's, at its birth
 * @param strength likewise
 * @param sourceMps the source's velocity, at its birth
 * @param windMps the mean wind since its birth
 * @param airspeedMps the speed of the wind past the source, at its birth
 * @param colour the emitter's, if it has one
 */
record Particle(
        long seed,
        long number,
        RandomStream random,
        double bornS,
        double ageS,
        double lifeS,
        Vec3 direction,
        double strength,
        Vec3 sourceMps,
        Vec3 windMps,
        double airspeedMps,
        Optional<Rgb> colour) {
    static final double GRAVITY_MPS2 = 9.81;

    /** Returns its age as a fraction of its life. */
    double life() {
        return ageS / lifeS;
    }

    /** Returns this particle with a random part of its life, from {@code least} to 1. It may then have outlived it. */
    Particle shortened(double least) {
        return timed(ageS, lifeS * random.between(least, 1));
    }

    /** Returns this particle as it is at another age. */
    Particle atAge(double otherS) {
        return timed(otherS, lifeS);
    }

    /** Returns this particle as if it were born later, and ended at the same time. Until then its age is 0. */
    Particle delayed(double delayS) {
        return timed(Math.max(ageS - delayS, 0), lifeS - delayS);
    }

    private Particle timed(double age, double life) {
        return new Particle(
                seed, number, random, bornS, age, life, direction, strength, sourceMps, windMps, airspeedMps, colour);
    }

    /** Returns a factor on its density, which rises over its first seconds, and falls from a fraction of its life. */
    double fade(double inS, double outFrom) {
        return Math.min(strength, 1) * Scalars.smoothstep(0, inS, ageS) * Scalars.smoothstep(1, outFrom, life());
    }

    /** Returns a fraction that starts at 0, and approaches 1 with a time constant. */
    double settled(double timeS) {
        return 1 - StrictMath.exp(-ageS / timeS);
    }

    double between(double low, double high) {
        return random.between(low, high);
    }

    /** Returns a random number between two, which is most often near the first. */
    double mostly(double usual, double rare) {
        double unit = random.unit();
        return Scalars.mix(usual, rare, unit * unit * unit);
    }

    /** Returns random numbers that the members of one of {@code groups} groups share, such as the drops of a jet. */
    RandomStream group(int groups) {
        return new RandomStream(Hash.of(seed, -1, Math.floorMod(number, groups)));
    }

    /** Returns a normally distributed vector. */
    Vec3 scatter(double deviation) {
        return new Vec3(random.gaussian(), random.gaussian(), random.gaussian()).times(deviation);
    }

    /** Returns a random unit vector at a right angle to the source's direction. */
    Vec3 sideways() {
        Vec3 any = scatter(1);
        return any.minus(direction.times(any.dot(direction))).normalized();
    }

    /** Returns a random level unit vector. */
    Vec3 outwards() {
        return random.direction().atHeight(0);
    }

    /** Returns noise of about -1 to 1 that varies with the time of birth, so that neighbours in a stream share it. */
    double gust(double perSecond) {
        return Noise.gradient((int) seed, perSecond * bornS, 0.37, 0.61);
    }

    /** Returns a vector of such noise, which also changes at a rate with the root of its age, as eddies grow. */
    Vec3 eddy(double perSecond, double turnover) {
        double along = perSecond * bornS;
        double turned = 0.37 + turnover * Math.sqrt(ageS + 0.2);
        return new Vec3(
                Noise.gradient((int) seed + 1, along, turned, 0.61),
                Noise.gradient((int) seed + 2, along + 0.3, turned, 0.61),
                Noise.gradient((int) seed + 3, along + 0.7, turned, 0.61));
    }

    /**
     * Returns a sprite in flight under linear drag: dv/dt = (wind - v) / dragS + liftMps2 upwards.
     *
     * @param launchMps its first velocity, relative to the source
     * @param liftMps2 buoyancy, or minus gravity
     */
    ParticleSprite fly(SpriteShape shape, Vec3 startM, Vec3 launchMps, double dragS, double liftMps2) {
        Vec3 terminalMps = windMps.plus(Vec3.UP.times(liftMps2 * dragS));
        Vec3 excessMps = launchMps.plus(sourceMps).minus(terminalMps);
        double slowed = settled(dragS);
        Vec3 atM = startM.plus(terminalMps.times(ageS)).plus(excessMps.times(dragS * slowed));
        return new ParticleSprite(shape, Hash.of(seed, -2, number), atM, terminalMps.plus(excessMps.times(1 - slowed)));
    }

    /** Returns a sprite that is thrown, and falls. */
    ParticleSprite fall(SpriteShape shape, Vec3 startM, Vec3 launchMps, double dragS) {
        return fly(shape, startM, launchMps, dragS, -GRAVITY_MPS2);
    }
}
