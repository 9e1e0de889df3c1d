package spindrift.actors.effect;

import static spindrift.core.math.Scalars.smoothstep;

import java.util.Optional;
import java.util.function.DoubleFunction;
import spindrift.core.math.Rgb;
import spindrift.core.math.Vec2;
import spindrift.core.math.Vec3;
import spindrift.core.noise.Noise;
import spindrift.engine.draw.LocalLight;
import spindrift.engine.particle.Emitter.Emission;
import spindrift.engine.particle.Emitter.SourcePoint;

/** The light that a burning effect casts. Its power grows with the square of the effect's size, as its area does. */
public final class EffectLights {
    private static final Rgb FIRE = new Rgb(1, 0.35, 0.07);
    private static final Rgb WHITE_HOT = new Rgb(1, 0.68, 0.34);

    /** The range of a light of power 1. Light falls with the square of distance. */
    private static final double UNIT_RANGE_M = 40;

    private static final double MAX_RANGE_M = 5000;

    /** The time constant with which the air slows a fireball of size 1, as in BlastLayers. */
    private static final double BURST_DRAG_S = 0.12;

    /**
     * A light, for an effect of size 1.
     *
     * @param level a factor on its power, which flickers and dies away
     * @param offsetM its distance from the source, in the source's direction
     */
    private record Glow(Rgb colour, double power, double level, double offsetM, double radiusM) {}

    private EffectLights() {}

    /** Returns the light of an emission at a time, if it has one then. */
    public static Optional<LocalLight> at(
            Emission emission, double nowS, DoubleFunction<SourcePoint> source, DoubleFunction<Vec2> windMps) {
        return glowOf(emission, nowS).filter(glow -> glow.level > 0).flatMap(glow -> {
            SourcePoint point =
                    emission.kind().isBurst() ? burstAt(emission, nowS, source, windMps) : source.apply(nowS);
            double size = emission.size();
            double power = glow.power * size * size;
            double clockS = nowS / emission.timeScale();
            Vec3 wander =
                    new Vec3(flicker(emission, 1, clockS), flicker(emission, 2, clockS), flicker(emission, 3, clockS));
            Vec3 offsetM = point.direction().times(glow.offsetM).plus(wander.times(0.25 * glow.radiusM));
            LocalLight light = LocalLight.point(
                    point.atM().plus(offsetM.times(size)),
                    emission.colour().orElse(glow.colour).times(power * glow.level * point.strength()),
                    Math.min(UNIT_RANGE_M * Math.sqrt(power), MAX_RANGE_M),
                    glow.radiusM * size);
            return point.strength() > 0 ? Optional.of(light.withShadows(true)) : Optional.empty();
        });
    }

    /** Returns where a burst's flames are. They soon lose their source's speed, and then drift with the wind. */
    private static SourcePoint burstAt(
            Emission emission, double nowS, DoubleFunction<SourcePoint> source, DoubleFunction<Vec2> windMps) {
        double ageS = nowS - emission.fromS();
        double dragS = BURST_DRAG_S * emission.timeScale();
        double carriedS = dragS * (1 - StrictMath.exp(-ageS / dragS));
        SourcePoint left = source.apply(emission.fromS() + carriedS);
        Vec3 driftM = windMps.apply(emission.fromS()).times(ageS - carriedS).atHeight(0);
        return new SourcePoint(left.atM().plus(driftM), left.direction(), left.strength());
    }

    private static Optional<Glow> glowOf(Emission emission, double nowS) {
        double ageS = (nowS - emission.fromS()) / emission.timeScale();
        double overS = (nowS - emission.toS()) / emission.timeScale();
        double clockS = nowS / emission.timeScale();
        return switch (emission.kind()) {
            case FIRE, FLAMES -> {
                double level = smoothstep(0, 0.5, ageS) * smoothstep(0.8, 0, overS);
                yield Optional.of(new Glow(FIRE, 0.9, level * (1 + 0.35 * flicker(emission, 0, clockS)), 1.5, 1));
            }
            case SPARKS -> {
                double level = smoothstep(0, 0.05, ageS) * smoothstep(0.3, 0, overS);
                double sputter = 1 + 0.6 * flicker(emission, 0, 2 * clockS);
                yield Optional.of(new Glow(WHITE_HOT, 0.25, level * sputter, 0.4, 0.3));
            }
            case MUZZLE_FLASH -> Optional.of(new Glow(WHITE_HOT, 25, decay(ageS, 0.06, 0.22), 1.6, 0.8));
            case GUNFIRE -> Optional.of(new Glow(WHITE_HOT.mix(FIRE, 0.5), 22, decay(ageS, 0.08, 0.32), 3, 1.2));
            case EXPLOSION -> {
                double level = 0.7 * decay(ageS, 0.12, 0.6)
                        + 0.3 * decay(ageS, 0.6, 2.4) * (1 + 0.3 * flicker(emission, 0, clockS));
                Rgb colour = WHITE_HOT.mix(FIRE, smoothstep(0, 0.4, ageS));
                yield Optional.of(new Glow(colour, 50, level, 2.2 + 1.2 * ageS, 3));
            }
            default -> Optional.empty();
        };
    }

    /** Returns a factor that falls from 1 with a time constant, and is 0 from {@code endS}. */
    private static double decay(double ageS, double timeS, double endS) {
        return StrictMath.exp(-ageS / timeS) * smoothstep(endS, endS / 2, ageS);
    }

    /** Returns noise of about -1 to 1, at the rates at which a flame puffs and flutters. */
    private static double flicker(Emission emission, int channel, double clockS) {
        int seed = (int) emission.seed() + 2 * channel;
        return 0.8 * Noise.gradient(seed, 2.6 * clockS, 0.37, 0.61)
                + 0.5 * Noise.gradient(seed + 1, 7.3 * clockS, 0.37, 0.61);
    }
}
