package spindrift.engine.particle;

import java.util.function.Function;
import spindrift.core.math.Scalars;

/**
 * One sort of particle in an effect, such as a fire's flames or its embers. Particle n is born n intervals after the
 * start of a burst, or after time 0 in a stream.
 *
 * @param endS when a burst's births end, after its start. It is infinite for a stream
 * @param halvings the number of times that every second particle ends early, since large puffs overlap
 * @param detailM the size of its particles, if they are left out where they are far smaller than a pixel
 * @param sprite gives a particle's position and look
 */
record ParticleLayer(
        double intervalS,
        double endS,
        double lifeS,
        int halvings,
        double detailM,
        Function<Particle, ParticleSprite> sprite) {
    /** The factor by which each halving shortens a life. */
    private static final double SHORTENING = 2.5;

    /** Fine detail is left out where a pixel is this many of its particles wide. */
    private static final double GONE_SIZES = 6;

    static ParticleLayer stream(double perSecond, double lifeS, Function<Particle, ParticleSprite> sprite) {
        return new ParticleLayer(1 / perSecond, Double.POSITIVE_INFINITY, lifeS, 0, Double.POSITIVE_INFINITY, sprite);
    }

    static ParticleLayer burst(int count, double spanS, double lifeS, Function<Particle, ParticleSprite> sprite) {
        return new ParticleLayer(spanS / count, spanS, lifeS, 0, Double.POSITIVE_INFINITY, sprite);
    }

    ParticleLayer halved(int times) {
        return new ParticleLayer(intervalS, endS, lifeS, times, detailM, sprite);
    }

    /** Returns this layer as fine detail, whose particles are about a size across. */
    ParticleLayer fine(double sizeM) {
        return new ParticleLayer(intervalS, endS, lifeS, halvings, sizeM, sprite);
    }

    /** Returns a factor on its density, which falls to 0 as a pixel grows to several times its particles' size. */
    double shownAt(double pixelM) {
        return Scalars.smoothstep(GONE_SIZES, GONE_SIZES / 2, pixelM / detailM);
    }

    /** Returns the number of particles in a burst. */
    long count() {
        return Math.round(endS / intervalS);
    }

    double lifeOf(long number) {
        double shortenedS = lifeS;
        for (int survived = Long.numberOfTrailingZeros(number); survived < halvings; survived++) {
            shortenedS /= SHORTENING;
        }
        return shortenedS;
    }
}
