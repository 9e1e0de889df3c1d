package spindrift.world.voyage;

import spindrift.engine.math.Vec2;
import spindrift.world.cast.Setting;
import spindrift.world.cast.Water;
import spindrift.world.film.Steering;

/** Simulates heave, pitch and roll from the plane that best fits the water at nine probes under a hull. */
record Buoyancy(Body body, Setting setting) {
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

    /** Returns the attitude in which the water would hold the hull at rest. */
    Steering.Attitude rest(Water water, Way way, double sceneS) {
        Vec2 ahead = Vec2.ofBearing(way.headingDeg()).times(ALONG * body.lengthM());
        Vec2 toPort = Vec2.ofBearing(way.headingDeg() - 90).times(ACROSS * body.beamM());
        double sum = 0;
        double rise = 0;
        double lean = 0;
        for (int along = -1; along <= 1; along++) {
            for (int across = -1; across <= 1; across++) {
                double heightM = water.waterM(way.atM().plus(ahead.times(along)).plus(toPort.times(across)), sceneS);
                sum += heightM;
                rise += along * heightM;
                lean += across * heightM;
            }
        }
        double share = Math.min(Math.max(way.speedMps(), 0) / body.topSpeedMps(), 1.5);
        return new Steering.Attitude(
                Math.max(sum / 9, setting.keelGroundM(way.atM()) + body.draftM()),
                limited(slopeDeg(rise, ahead) + TRIM_DEG * share * share),
                limited(slopeDeg(lean, toPort) - HEEL_DEG * way.speedMps() * Math.toRadians(way.turnDegPerS())));
    }

    /** Returns the fitted slope. Six of the probes lie one spacing from the middle. */
    private static double slopeDeg(double moment, Vec2 spacing) {
        return Math.toDegrees(StrictMath.atan(moment / (6 * spacing.length())));
    }

    private static double limited(double angleDeg) {
        return STEEPEST_DEG * StrictMath.tanh(angleDeg / STEEPEST_DEG);
    }

    static State settled(Way way, Steering.Attitude attitude) {
        return new State(
                way, Spring.at(attitude.heightM()), Spring.at(attitude.pitchDeg()), Spring.at(attitude.rollDeg()));
    }

    State next(State before, Way way, double sceneS) {
        return towards(before, way, rest(setting, way, sceneS));
    }

    /** Returns the time in which a disturbance of roll, the slowest motion, falls by a factor of e. */
    double slowestDecayS() {
        return 1 / (DAMPING * ROLL_SLOWING * body.bobRadiansPerS());
    }

    /** Advances the springs by one tick towards an attitude. */
    State towards(State before, Way way, Steering.Attitude rest) {
        double bob = body.bobRadiansPerS();
        return new State(
                way,
                before.heaveM().towards(rest.heightM(), bob, DAMPING),
                before.pitchDeg().towards(rest.pitchDeg(), bob, DAMPING),
                before.rollDeg().towards(rest.rollDeg(), ROLL_SLOWING * bob, DAMPING));
    }
}
