package spindrift.world.sound;

import java.util.function.DoubleFunction;
import spindrift.actors.sound.SoundMedium;
import spindrift.core.math.Vec3;

/**
 * What a listener hears of a source at one instant.
 *
 * @param distanceM the distance to where the source was when it emitted the sound
 * @param emittedS the time of emission, on the world's action clock
 * @param side its pan, from -1 (left) to 1
 */
record Reception(double distanceM, double emittedS, double side) {
    private static final double WIDTH = 0.85;

    /** The steps that solve for the time of emission. Each shrinks the error by the source's Mach number. */
    private static final int DELAY_STEPS = 2;

    /** These find it to a microsecond. */
    private static final int BISECTIONS = 24;

    /** Finds what arrives from a source whose position is given by the world's action clock. */
    static Reception of(AudioListener listener, DoubleFunction<Vec3> positionM, double soundMps, double sizeM) {
        double emittedS = listener.actionS();
        Vec3 towards = Vec3.ZERO;
        for (int step = 0; step < DELAY_STEPS; step++) {
            towards = positionM.apply(emittedS).minus(listener.eyeM());
            emittedS = listener.actionS() - towards.length() / soundMps;
        }
        return from(listener, towards, emittedS, sizeM);
    }

    /** Like {@link #of}, by bisection, which also converges for a source that is nearly as fast as its sound. */
    static Reception ofFast(AudioListener listener, DoubleFunction<Vec3> positionM, SoundMedium medium, double sizeM) {
        double earlyS = listener.actionS() - medium.maxRangeM() / medium.soundMps();
        double lateS = listener.actionS();
        for (int step = 0; step < BISECTIONS; step++) {
            double middleS = (earlyS + lateS) / 2;
            double travelS = positionM.apply(middleS).distanceTo(listener.eyeM()) / medium.soundMps();
            boolean arrived = middleS + travelS < listener.actionS();
            earlyS = arrived ? middleS : earlyS;
            lateS = arrived ? lateS : middleS;
        }
        return from(listener, positionM.apply(earlyS).minus(listener.eyeM()), earlyS, sizeM);
    }

    private static Reception from(AudioListener listener, Vec3 towards, double emittedS, double sizeM) {
        double distanceM = towards.length();
        return new Reception(distanceM, emittedS, WIDTH * towards.dot(listener.right()) / Math.max(distanceM, sizeM));
    }
}
