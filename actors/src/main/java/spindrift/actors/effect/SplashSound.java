package spindrift.actors.effect;

import java.util.List;
import java.util.function.DoubleUnaryOperator;
import spindrift.actors.sound.BurstEnvelope;
import spindrift.actors.sound.Falloff;
import spindrift.actors.sound.NoiseColour;
import spindrift.actors.sound.PointSound;
import spindrift.actors.sound.SmoothNoise;
import spindrift.actors.sound.SoundMedium;
import spindrift.actors.sound.SoundPart;
import spindrift.actors.sound.SoundPart.BubblePart;
import spindrift.actors.sound.SoundPart.NoisePart;
import spindrift.core.math.Scalars;
import spindrift.core.math.Vec3;
import spindrift.core.noise.Hash;

/** The sound of a body that falls into the sea or bursts out of it. */
public final class SplashSound {
    /** Every part has died away by this time, for a body of radius 1 m. Times grow with the root of the radius. */
    private static final double LENGTH_S = 6;

    /** A falling body slaps the water and closes a cavity. A rising one lifts the water more slowly. */
    private static final BurstEnvelope SLAP = new BurstEnvelope(0, 0.02, 0.42);

    private static final BurstEnvelope SURGE = new BurstEnvelope(0, 0.16, 0.5);
    private static final BurstEnvelope CAVITY = new BurstEnvelope(0, 0.06, 0.3);
    private static final BurstEnvelope FALLING_SPRAY = new BurstEnvelope(0.35, 0.7, 0.75);

    private final long seed;
    private final double startS;
    private final double timeScale;
    private final double strength;

    private SplashSound(long seed, double startS, double radiusM, double strength) {
        this.seed = seed;
        this.startS = startS;
        timeScale = Math.sqrt(radiusM);
        this.strength = Math.min(strength, 1.1);
    }

    /** Returns how long the splash of a body with a radius lasts. */
    public static double lengthS(double radiusM) {
        return LENGTH_S * Math.sqrt(radiusM);
    }

    /** Returns the sounds of a body that falls in at a time and a world position. */
    public static List<PointSound> ofFall(long seed, double timeS, Vec3 atM, double radiusM) {
        return new SplashSound(seed, timeS, radiusM, 1).sounds(atM, radiusM, true);
    }

    /** Returns its sounds in the air and in the water. */
    static List<PointSound> of(BodySpray.SurfaceCrossing crossing, double radiusM) {
        return new SplashSound(crossing.seed(), crossing.timeS(), radiusM, crossing.strength())
                .sounds(crossing.atM(), radiusM, crossing.falls());
    }

    private List<PointSound> sounds(Vec3 atM, double radiusM, boolean falls) {
        BurstEnvelope crash = falls ? SLAP : SURGE;
        List<SoundPart> inAir = List.of(
                noise(new NoiseColour(45, 110, 420), falls ? 0.15 : 0.1, CAVITY),
                noise(new NoiseColour(260, 1200, 8500), 0.14, crash),
                noise(new NoiseColour(750, 2600, 11_000), 0.05, FALLING_SPRAY),
                new BubblePart(1500, 0.08, shaped(300, FALLING_SPRAY)));
        List<SoundPart> inWater = List.of(
                noise(new NoiseColour(45, 160, 1200), 0.15, crash),
                new BubblePart(260, 0.16, shaped(90, FALLING_SPRAY)));
        double nearM = 34 * timeScale;
        return List.of(
                at(atM, new Falloff(SoundMedium.AIR, 2 * radiusM, nearM, 200 * nearM), inAir),
                at(atM, new Falloff(SoundMedium.WATER, 2 * radiusM, nearM, 300 * nearM), inWater));
    }

    private PointSound at(Vec3 atM, Falloff falloff, List<SoundPart> parts) {
        long own = Hash.of(seed, falloff.medium().name());
        return new PointSound(own, falloff, startS, startS + LENGTH_S * timeScale, timeS -> atM, parts);
    }

    private NoisePart noise(NoiseColour colour, double level, BurstEnvelope envelope) {
        double pitch = Scalars.clamp(1 / Math.sqrt(timeScale), 0.65, 1.6);
        return new NoisePart(colour.shifted(pitch), shaped(level, envelope));
    }

    private DoubleUnaryOperator shaped(double peak, BurstEnvelope envelope) {
        return timeS -> {
            double age = (timeS - startS) / timeScale;
            return peak * strength * envelope.at(age) * SmoothNoise.gain(seed, age, 0.14, 3);
        };
    }
}
