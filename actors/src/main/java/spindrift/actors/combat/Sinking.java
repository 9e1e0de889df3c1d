package spindrift.actors.combat;

import spindrift.actors.boat.Hull;
import spindrift.actors.motion.Steering;
import spindrift.actors.state.Damage;
import spindrift.core.math.Scalars;

/** Computes how a flooded hull settles, lists and goes down. */
public final class Sinking {
    /** The share of its freeboard that a hull has lost when it starts to sink. */
    static final double SETTLING = 0.55;

    /** The list and the trim then, for water that lies against one side or at one end. */
    private static final double LIST_DEG = 15;

    private static final double TRIM_DEG = 5;

    /** The further list and trim as it goes down. */
    private static final double LAST_LIST_DEG = 12;

    private static final double LAST_TRIM_DEG = 33;

    /** The time for a hull of 26 m to go under. It grows with the root of the length. */
    private static final double UNDER_S = 25;

    /** The depth of its middle in lengths, as a linear and a cubic term of its progress. */
    private static final double STEADY = 0.05;

    private static final double PLUNGING = 0.4;

    private Sinking() {}

    /** Returns 0 until a hull starts to sink, and 1 when it has gone under. It goes on rising after that. */
    public static double progress(Damage damage, double lengthM, double sceneS) {
        return damage.sinkingS()
                .map(fromS -> Math.max(sceneS - fromS, 0) / (UNDER_S * Math.sqrt(lengthM / Hull.STEAMER.lengthM())))
                .orElse(0.0);
    }

    /** Returns how much the waves still move a hull, from 1 to 0. */
    public static double buoyantShare(Damage damage, double lengthM, double sceneS) {
        return Scalars.smoothstep(1.2, 0.4, progress(damage, lengthM, sceneS));
    }

    /**
     * Returns the attitude in which a flooded hull rests.
     *
     * @param dry the attitude in which the sea would hold it with no water inside
     * @param bedM the height of the seabed, on which it ends level
     */
    public static Steering.Attitude attitude(
            Steering.Attitude dry, Damage damage, Combatant ship, double bedM, double sceneS) {
        double lengthM = ship.lengthM();
        double progress = progress(damage, lengthM, sceneS);
        double early = Math.min(progress, 1);
        double lengths = STEADY * progress + PLUNGING * (early * early * early + 3 * (progress - early));
        double depthM = SETTLING * damage.flooding() * ship.freeboardM() * ship.scale() + lengths * lengthM;
        double side =
                Scalars.clamp(2.5 * damage.floodCentreM().x() / ship.hull().beamM(), -1, 1);
        double end = 2 * damage.floodCentreM().z() / ship.hull().lengthM();
        double tilt = Scalars.smoothstep(0, 0.85, progress);
        double rollDeg = side * (LIST_DEG * damage.flooding() + LAST_LIST_DEG * tilt);
        double pitchDeg = end * TRIM_DEG * damage.flooding() + Math.copySign(LAST_TRIM_DEG * tilt, end);
        double waves = buoyantShare(damage, lengthM, sceneS);
        double lowestM = bedM + ship.hull().draftM() * ship.scale();
        double heightM = Math.max(waves * dry.heightM() - depthM, lowestM);
        double steepestDeg = Math.toDegrees(StrictMath.asin(Math.min((heightM - lowestM) / (lengthM / 2), 1)));
        return new Steering.Attitude(
                heightM,
                waves * dry.pitchDeg() + Scalars.clamp(pitchDeg, -steepestDeg, steepestDeg),
                waves * dry.rollDeg() + rollDeg);
    }
}
