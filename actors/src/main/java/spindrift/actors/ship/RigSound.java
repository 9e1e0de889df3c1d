package spindrift.actors.ship;

import java.util.List;
import java.util.function.DoubleUnaryOperator;
import spindrift.actors.boat.Hull;
import spindrift.actors.boat.ShipView;
import spindrift.actors.sound.BurstEnvelope;
import spindrift.actors.sound.Falloff;
import spindrift.actors.sound.NoiseColour;
import spindrift.actors.sound.PointSound;
import spindrift.actors.sound.SmoothNoise;
import spindrift.actors.sound.SoundMedium;
import spindrift.actors.sound.SoundPart.KnockPart;
import spindrift.actors.sound.SoundPart.NoisePart;
import spindrift.actors.state.PlanarMotion;
import spindrift.actors.state.SailState;
import spindrift.core.math.Scalars;
import spindrift.core.math.Vec2;
import spindrift.core.math.Vec3;
import spindrift.core.noise.Hash;

/** The sounds of a sailing ship: her timbers, which creak with the load on her masts, and canvas that flogs. */
final class RigSound {
    /** The wind at which canvas is loudest. */
    private static final double FULL_WIND_MPS = 12;

    /** The interval at which the wind is read. */
    private static final double WIND_STEP_S = 2;

    /** The shape of one flap of a sail, in flaps. */
    private static final BurstEnvelope FLAP = new BurstEnvelope(0, 0.1, 0.2);

    private static final double SINKING_S = 12;

    private final ShipView ship;
    private final long seed;
    private final double pitch;

    private RigSound(ShipView ship) {
        this.ship = ship;
        seed = Hash.of(ship.seed(), "rig sound");
        pitch = Scalars.clamp(1 / Math.sqrt(ship.look().scale()), 0.6, 2);
    }

    /** Returns a brig's sounds. Other hulls, and a ghost, have none. */
    static List<PointSound> of(ShipView ship) {
        if (ship.look().hull() != Hull.BRIG || ship.look().opacity() < 1) {
            return List.of();
        }
        RigSound rig = new RigSound(ship);
        return List.of(rig.timber(0, -0.2, 430), rig.timber(1, 0.15, 290), rig.canvas());
    }

    /** Returns a joint that sticks and slips now and then, at a rate that glides as a creak's pitch does. */
    private PointSound timber(int index, double aheadLengths, double hz) {
        long own = Hash.of(seed, index);
        DoubleUnaryOperator slips = timeS -> 42 * timeS + 5 * SmoothNoise.at(own, timeS, 1);
        DoubleUnaryOperator level = timeS -> {
            SailState sails = ship.history().sailsAt(timeS);
            double load = 0.35 + 0.65 * sails.set() * Math.abs(sails.fill()) * windAt(timeS);
            return load
                    * afloatAt(timeS)
                    * Scalars.smoothstep(0.15, 0.55, SmoothNoise.fractal(Hash.of(own, "bouts"), timeS, 1.3));
        };
        return PointSound.endless(
                own,
                new Falloff(SoundMedium.AIR, 1, 9, 600),
                timeS -> pointAt(timeS, aheadLengths, 2),
                new KnockPart(hz * pitch, slips, timeS -> 0.07 * level.applyAsDouble(timeS)),
                new KnockPart(2.63 * hz * pitch, slips, timeS -> 0.045 * level.applyAsDouble(timeS)));
    }

    /** Returns the sails, which flog while they are set and hold no wind. */
    private PointSound canvas() {
        DoubleUnaryOperator flogging = timeS -> {
            SailState sails = ship.history().sailsAt(timeS);
            double flaps = 2.7 * pitch * timeS + 0.3 * SmoothNoise.at(seed, timeS, 1);
            return sails.set()
                    * Scalars.smoothstep(0.75, 0.15, Math.abs(sails.fill()))
                    * windAt(timeS)
                    * afloatAt(timeS)
                    * (0.12 + FLAP.at(Scalars.fract(flaps)))
                    * SmoothNoise.gain(seed, timeS, 0.4, 6);
        };
        return PointSound.endless(
                seed,
                new Falloff(SoundMedium.AIR, 6 * ship.look().scale(), 20, 1500),
                timeS -> pointAt(timeS, 0, 12),
                new NoisePart(
                        new NoiseColour(55, 150, 700).shifted(pitch), timeS -> 0.13 * flogging.applyAsDouble(timeS)),
                new NoisePart(new NoiseColour(450, 1100, 4500), timeS -> 0.04 * flogging.applyAsDouble(timeS)));
    }

    private double windAt(double sceneS) {
        double step = Math.floor(Math.max(sceneS, 0) / WIND_STEP_S);
        double speedMps = Scalars.mix(
                ship.environment().windMps(step * WIND_STEP_S).length(),
                ship.environment().windMps((step + 1) * WIND_STEP_S).length(),
                Math.max(sceneS, 0) / WIND_STEP_S - step);
        return Math.min(speedMps / FULL_WIND_MPS, 1);
    }

    private double afloatAt(double sceneS) {
        return ship.history()
                .conditionAt(sceneS)
                .damage()
                .sinkingS()
                .map(fromS -> Scalars.smoothstep(SINKING_S, 0, sceneS - fromS))
                .orElse(1.0);
    }

    private Vec3 pointAt(double sceneS, double aheadLengths, double heightM) {
        PlanarMotion motion = ship.history().motionNear(sceneS);
        double scale = ship.look().scale();
        return motion.atM()
                .plus(Vec2.ofBearing(motion.headingDeg()).times(aheadLengths * Hull.BRIG.lengthM() * scale))
                .atHeight(heightM * scale);
    }
}
