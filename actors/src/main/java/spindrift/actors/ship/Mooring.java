package spindrift.actors.ship;

import spindrift.actors.boat.Hull;
import spindrift.actors.motion.SailingOrders;
import spindrift.actors.state.PlanarMotion;
import spindrift.core.math.Scalars;
import spindrift.core.math.Vec2;

/** Moves a ship that lies to an anchor. The wind sets her back until the cable holds her, and turns her head to it. */
record Mooring(ScaledHull body, Vec2 anchorM) {
    /** The hull lengths from the anchor to her bow at which the cable starts to pull, and its stretch in a breeze. */
    private static final double SLACK = 0.5;

    private static final double STRETCH = 0.3;

    /** Her free drift as a fraction of the wind's speed, and the drift that the cable holds at its {@link #STRETCH}. */
    private static final double DRIFT = 0.06;

    private static final double HELD_MPS = 0.6;

    /** The hull lengths from her anchor within which a ship starts with it down. */
    private static final double REACH = 2;

    /** For a hull of 26 m, the time in which the water brings her to a velocity, and her fastest swing. */
    private static final double SETTLING_S = 3;

    private static final double SWING_DEG_PER_S = 4;

    /** The wind at which she swings at half that rate, and the angle from the wind within which she slows. */
    private static final double SWINGING_WIND_MPS = 2.5;

    private static final double EASING_DEG = 45;

    /** Returns whether a ship's anchor is already down at the scene's start. */
    static boolean startsAnchored(ShipEntity ship) {
        SailingOrders orders = ship.steering().orders();
        return orders.routeToM().isEmpty()
                && ship.steering().waypointsM().isEmpty()
                && orders.anchorM()
                        .filter(atM -> orders.startsInPlace()
                                || atM.distanceTo(ship.start().atM()) <= REACH * ship.lengthM())
                        .isPresent();
    }

    /** Returns her motion after a long time in one wind. If that would put her aground, she lies nearer the anchor. */
    PlanarMotion settled(Vec2 windMps, Keel keel) {
        double headingDeg = windMps.length() == 0 ? 0 : Bearings.upwindDeg(windMps);
        Vec2 ahead = Vec2.ofBearing(headingDeg);
        double lengths = 0.5 + SLACK + STRETCH * Math.sqrt(DRIFT * windMps.length() / HELD_MPS);
        while (lengths > 0 && keel.clearanceM(keel.sound(asternM(ahead, lengths), ahead)) < 0) {
            lengths -= 0.05;
        }
        return new PlanarMotion(asternM(ahead, lengths), headingDeg, 0, 0, 0, 0, 0);
    }

    private Vec2 asternM(Vec2 ahead, double lengths) {
        return anchorM.minus(ahead.times(lengths * body.lengthM()));
    }

    /** Returns 0 while the cable is slack, and 1 when a fresh breeze has stretched it. */
    double strain(Vec2 bowM) {
        return Math.max(bowM.distanceTo(anchorM) / body.lengthM() - SLACK, 0) / STRETCH;
    }

    /** Returns the motion with the velocity and the rate of turn that it has a tick later. */
    PlanarMotion pulled(PlanarMotion motion, Vec2 ahead, Vec2 windMps) {
        double slowness = Math.sqrt(body.lengthM() / Hull.STEAMER.lengthM());
        double lag = ShipActor.TICK_S / (SETTLING_S * slowness);
        Vec2 bowM = motion.atM().plus(ahead.times(body.lengthM() / 2));
        Vec2 cableM = anchorM.minus(bowM);
        double strain = Math.min(strain(bowM), 4);
        Vec2 pullMps = cableM.times(HELD_MPS * strain * strain / Math.max(cableM.length(), 1e-9));
        Vec2 velocityMps = motion.velocityMps()
                .times(1 - lag)
                .plus(windMps.times(DRIFT).plus(pullMps).times(lag));
        double offDeg = Bearings.turnDeg(motion.headingDeg(), Bearings.upwindDeg(windMps));
        double swing = SWING_DEG_PER_S
                / slowness
                * Scalars.clamp(offDeg / EASING_DEG, -1, 1)
                * windMps.length()
                / (windMps.length() + SWINGING_WIND_MPS);
        double snub = Math.toDegrees(pullMps.dot(Bearings.starboardOf(ahead)) / body.lengthM());
        double speedMps = velocityMps.dot(ahead);
        return motion.moving(
                speedMps,
                velocityMps.minus(ahead.times(speedMps)),
                Scalars.mix(motion.turnDegPerS(), swing + snub, lag));
    }
}
