package spindrift.actors.ship;

import spindrift.actors.entity.ActorEnvironment;
import spindrift.actors.entity.WaterQuery;
import spindrift.actors.motion.Steering;
import spindrift.actors.state.PlanarMotion;
import spindrift.core.ground.TerrainQuery.Detail;
import spindrift.core.math.Vec2;

/** Simulates heave, pitch and roll from the plane that best fits the water at nine probes under a hull. */
record Buoyancy(ScaledHull body, ActorEnvironment environment) {
    /** The probes' spacing, in lengths and in beams. */
    private static final double ALONG = 0.36;

    private static final double ACROSS = 0.4;

    /** The angle by which the bow lifts at top speed. */
    private static final double TRIM_DEG = 1;

    /** The outward heel in a turn, for each m/s² of lateral acceleration. */
    private static final double HEEL_DEG = 5;

    /** The limit on the equilibrium pitch and roll. */
    private static final double STEEPEST_DEG = 24;

    private static final double DAMPING = 0.45;
    private static final double ROLL_SLOWING = 0.6;

    /** Returns the height, pitch and roll of the plane that fits the water under a hull. */
    Steering.Attitude waterPlane(WaterQuery water, Vec2 atM, double headingDeg, double sceneS) {
        Vec2 ahead = Vec2.ofBearing(headingDeg).times(ALONG * body.lengthM());
        Vec2 toPort = Vec2.ofBearing(headingDeg - 90).times(ACROSS * body.beamM());
        double sum = 0;
        double rise = 0;
        double lean = 0;
        for (int along = -1; along <= 1; along++) {
            for (int across = -1; across <= 1; across++) {
                double heightM = water.waterHeightM(atM.plus(ahead.times(along)).plus(toPort.times(across)), sceneS);
                sum += heightM;
                rise += along * heightM;
                lean += across * heightM;
            }
        }
        return new Steering.Attitude(sum / 9, slopeDeg(rise, ahead), slopeDeg(lean, toPort));
    }

    /** Returns the attitude in which a plane of water would hold the hull at rest. */
    Steering.Attitude equilibrium(Steering.Attitude water, PlanarMotion motion) {
        double share = Math.min(Math.max(motion.speedMps(), 0) / body.topSpeedMps(), 1.5);
        double rollDeg = limited(water.rollDeg() - HEEL_DEG * motion.speedMps() * Math.toRadians(motion.turnDegPerS()));
        double heelDeg = motion.sails().heelDeg();
        return new Steering.Attitude(
                Math.max(water.heightM(), environment.terrain().heightM(motion.atM(), Detail.ADAPTIVE) + body.draftM()),
                limited(water.pitchDeg() + TRIM_DEG * share * share),
                // Adding 0 would turn a roll of -0 into 0, and change the hash of every ship with no sails.
                heelDeg == 0 ? rollDeg : rollDeg + heelDeg);
    }

    /** Returns the fitted slope. Six of the probes lie one spacing from the middle. */
    private static double slopeDeg(double moment, Vec2 spacing) {
        return Math.toDegrees(StrictMath.atan(moment / (6 * spacing.length())));
    }

    private static double limited(double angleDeg) {
        return STEEPEST_DEG * StrictMath.tanh(angleDeg / STEEPEST_DEG);
    }

    static ShipState settled(PlanarMotion motion, Steering.Attitude attitude) {
        return new ShipState(
                motion,
                DampedSpring.at(attitude.heightM()),
                DampedSpring.at(attitude.pitchDeg()),
                DampedSpring.at(attitude.rollDeg()));
    }

    /** Returns the time in which a disturbance of roll, the slowest motion, falls by a factor of e. */
    double slowestDecayS() {
        return 1 / (DAMPING * ROLL_SLOWING * body.naturalRadiansPerS());
    }

    /** Advances the springs by one tick towards an attitude. */
    ShipState towards(ShipState before, PlanarMotion motion, Steering.Attitude rest) {
        double frequency = body.naturalRadiansPerS();
        return new ShipState(
                motion,
                before.heaveM().towards(rest.heightM(), frequency, DAMPING),
                before.pitchDeg().towards(rest.pitchDeg(), frequency, DAMPING),
                before.rollDeg().towards(rest.rollDeg(), ROLL_SLOWING * frequency, DAMPING));
    }
}
