package spindrift.actors.ship;

import java.util.List;
import java.util.function.DoubleUnaryOperator;
import spindrift.actors.boat.Hull;
import spindrift.actors.sound.BurstEnvelope;
import spindrift.actors.sound.Falloff;
import spindrift.actors.sound.NoiseColour;
import spindrift.actors.sound.PointSound;
import spindrift.actors.sound.SmoothNoise;
import spindrift.actors.sound.SoundMedium;
import spindrift.actors.sound.SoundPart.BubblePart;
import spindrift.actors.sound.SoundPart.KnockPart;
import spindrift.actors.sound.SoundPart.NoisePart;
import spindrift.actors.state.PlanarMotion;
import spindrift.core.math.Scalars;
import spindrift.core.math.Vec2;
import spindrift.core.math.Vec3;
import spindrift.core.noise.Hash;

/** The sounds of a floating body: the wash at its bow, and a steamer's engine and screw. */
final class ShipSound {
    /** A double-acting engine exhausts twice in a revolution. */
    private static final int BEATS = 2;

    private static final int BLADES = 4;

    /** The shape of one exhaust beat, in beats, and the level of every second one. */
    private static final BurstEnvelope EXHAUST = new BurstEnvelope(0, 0.08, 0.24);

    private static final double OFFBEAT = 0.68;

    /** Noise is heard this much later than a knock, so the exhaust is read this much ahead. */
    private static final double NOISE_LAG_S = 0.021;

    /** The engine has stopped below about this throttle. */
    private static final double IDLE_THROTTLE = 0.02;

    /** Once she begins to sink, the engine and then the wash at her bow die away over these times. */
    private static final double STOPPING_S = 3;

    private static final double SETTLING_S = 15;

    private final ShipEntity ship;
    private final ScaledHull body;
    private final ShipTrack track;
    private final ShaftRotation shaft;
    private final long seed;

    /** The factor on frequencies. A larger hull is deeper. */
    private final double pitch;

    ShipSound(ShipEntity ship, ScaledHull body, ShipTrack track, long worldSeed) {
        this.ship = ship;
        this.body = body;
        this.track = track;
        shaft = new ShaftRotation(track, body);
        seed = Hash.of(Hash.of(worldSeed, "ship sound"), ship.name());
        pitch = Scalars.clamp(1 / Math.sqrt(Math.sqrt(body.scale())), 0.6, 2);
    }

    /** Returns its sounds. A user's model has no engine's beat, as it has no smoke. */
    List<PointSound> all() {
        if (ship.ghost() || (ship.hull() == Hull.CRATE && ship.staysAtRest())) {
            return List.of();
        }
        if (!ship.hull().hasEngine()) {
            return List.of(bowWash());
        }
        return ship.model().isPresent()
                ? List.of(bowWash(), screwWash(), screwUnderWater())
                : List.of(bowWash(), screwWash(), screwUnderWater(), engine());
    }

    private PointSound engine() {
        DoubleUnaryOperator beats = timeS -> BEATS * revolutionsAt(timeS);
        DoubleUnaryOperator crossheads = timeS -> 2 * beats.applyAsDouble(timeS) + 0.6;
        return PointSound.endless(
                Hash.of(seed, "engine"),
                falloff(SoundMedium.AIR, 0.55),
                timeS -> pointAt(timeS, -0.1, 4 * body.scale()),
                noise(48, 150, 800, timeS -> 0.17 * loadAt(timeS) * exhaustAt(timeS, 0)),
                noise(600, 1300, 5000, timeS -> 0.04 * loadAt(timeS) * exhaustAt(timeS, 0.05)),
                // The rumble of the machinery, and the boiler, which simmers even at anchor.
                noise(34, 70, 260, timeS -> 0.028 * loadAt(timeS)),
                noise(
                        1400,
                        3000,
                        8000,
                        timeS -> 0.003 * SmoothNoise.gain(seed, timeS, 1.7, 4) * leftAt(timeS, STOPPING_S)),
                new KnockPart(68 * pitch, beats, timeS -> 0.15 * loadAt(timeS) * accentAt(timeS)),
                new KnockPart(390 * pitch, crossheads, timeS -> 0.075 * loadAt(timeS) * unevenAt(timeS, 1)),
                new KnockPart(1070 * pitch, crossheads, timeS -> 0.05 * loadAt(timeS) * unevenAt(timeS, 2)));
    }

    private PointSound screwWash() {
        return PointSound.endless(
                Hash.of(seed, "screw"),
                falloff(SoundMedium.AIR, 0.3),
                timeS -> pointAt(timeS, -0.5, 0),
                noise(110, 450, 3800, timeS -> 0.045 * churnAt(timeS) * bladesAt(timeS, 0.4)),
                new BubblePart(600 * pitch, 0.07, timeS -> 130 * churnAt(timeS)));
    }

    private PointSound screwUnderWater() {
        return PointSound.endless(
                Hash.of(seed, "screw under water"),
                falloff(SoundMedium.WATER, 0.3),
                timeS -> pointAt(timeS, -0.5, -0.6 * body.draftM()),
                noise(50, 220, 2500, timeS -> 0.065 * churnAt(timeS) * bladesAt(timeS, 0.8)),
                new KnockPart(68 * pitch, timeS -> BEATS * revolutionsAt(timeS), timeS -> 0.16 * loadAt(timeS)));
    }

    /** Returns the bow wave, which surges, and the lapping that remains at rest. */
    private PointSound bowWash() {
        long own = Hash.of(seed, "bow");
        double surgeS = 0.45 * Math.sqrt(body.lengthM());
        DoubleUnaryOperator wash = timeS -> {
            double speedMps = Math.abs(motionAt(timeS).speedMps());
            return speedMps
                    / (speedMps + 6)
                    * Math.min(speedMps / body.topSpeedMps(), 1.3)
                    * SmoothNoise.gain(own, timeS, surgeS, 8)
                    * leftAt(timeS, SETTLING_S);
        };
        DoubleUnaryOperator lapping =
                timeS -> Scalars.smoothstep(0, 0.7, SmoothNoise.fractal(Hash.of(own, "lapping"), timeS, 0.7))
                        * leftAt(timeS, SETTLING_S);
        return PointSound.endless(
                own,
                falloff(SoundMedium.AIR, 0.3),
                timeS -> pointAt(timeS, 0.42, 0),
                noise(280, 1100, 7500, timeS -> 0.075 * wash.applyAsDouble(timeS)),
                noise(130, 330, 1500, timeS -> 0.011 * lapping.applyAsDouble(timeS)),
                new BubblePart(1300, 0.06, timeS -> 220 * wash.applyAsDouble(timeS)),
                new BubblePart(380, 0.06, timeS -> 16 * lapping.applyAsDouble(timeS)));
    }

    /** Returns the falloff of a source that is at full level within a share of the standard steamer's length. */
    private Falloff falloff(SoundMedium medium, double nearShare) {
        double nearM = nearShare * Math.sqrt(body.lengthM() * Hull.STEAMER.lengthM());
        return new Falloff(medium, body.beamM() / 2, nearM, (medium == SoundMedium.AIR ? 250 : 600) * nearM);
    }

    private NoisePart noise(double lowHz, double kneeHz, double cutHz, DoubleUnaryOperator level) {
        return new NoisePart(new NoiseColour(lowHz, kneeHz, cutHz).shifted(pitch), level);
    }

    /** Returns the shaft's revolutions. Each ship starts at its own angle, so that two do not beat together. */
    private double revolutionsAt(double sceneS) {
        return shaft.revolutionsAt(sceneS) + Hash.unit(seed);
    }

    /** Returns the level of the exhaust, for a part that lags each beat by a share of it. */
    private double exhaustAt(double sceneS, double lag) {
        double beats = BEATS * revolutionsAt(sceneS + NOISE_LAG_S) - lag;
        return 0.06 + EXHAUST.at(Scalars.fract(beats)) * accentOf((long) Math.floor(beats));
    }

    private double accentAt(double sceneS) {
        return accentOf(Math.round(BEATS * revolutionsAt(sceneS)));
    }

    private double accentOf(long beat) {
        return (beat % BEATS == 0 ? 1 : OFFBEAT) * (0.88 + 0.12 * Hash.unit(Hash.of(seed, beat)));
    }

    private double unevenAt(double sceneS, int part) {
        return SmoothNoise.gain(Hash.of(seed, part), sceneS, 0.1, 7);
    }

    /** Returns the pulsing of the screw, with each blade and with each revolution. */
    private double bladesAt(double sceneS, double depth) {
        double angle = Scalars.TAU * revolutionsAt(sceneS);
        return (1 + depth * StrictMath.sin(BLADES * angle)) * (1 + 0.6 * depth * StrictMath.sin(angle));
    }

    /** Returns how hard the engine works, from 0 when stopped to 1. */
    private double loadAt(double sceneS) {
        double throttle = throttleAt(sceneS);
        return Scalars.smoothstep(0, IDLE_THROTTLE, throttle)
                * Scalars.mix(0.3, 1, Math.sqrt(throttle))
                * leftAt(sceneS, STOPPING_S);
    }

    /** Returns a factor that is 1 until she begins to sink, and then falls to 0 over a time. */
    private double leftAt(double sceneS, double overS) {
        return track.conditionAt(sceneS)
                .damage()
                .sinkingS()
                .map(fromS -> Scalars.smoothstep(overS, 0, sceneS - fromS))
                .orElse(1.0);
    }

    private double churnAt(double sceneS) {
        return loadAt(sceneS) * Math.sqrt(throttleAt(sceneS)) * unevenAt(sceneS / 8, 3);
    }

    private double throttleAt(double sceneS) {
        return Math.min(Math.abs(motionAt(sceneS).throttle()), 1);
    }

    private PlanarMotion motionAt(double sceneS) {
        return track.motionAt(Math.round(sceneS * ShipActor.TICKS_PER_SECOND));
    }

    /** Returns a point on the centre line, some lengths ahead of the middle. It ignores the waves. */
    private Vec3 pointAt(double sceneS, double aheadLengths, double heightM) {
        Vec2 aheadM = Vec2.ofBearing(motionAt(sceneS).headingDeg()).times(aheadLengths * body.lengthM());
        return track.placeAt(sceneS).plus(aheadM).atHeight(heightM);
    }
}
