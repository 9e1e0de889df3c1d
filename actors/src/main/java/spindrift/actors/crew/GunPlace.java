package spindrift.actors.crew;

import spindrift.actors.boat.GunSize;
import spindrift.actors.figure.pose.MotionCurves;
import spindrift.actors.state.GunState;
import spindrift.core.math.Scalars;
import spindrift.core.math.Vec2;
import spindrift.core.math.Vec3;

/**
 * One gun, and the room round it.
 *
 * @param index its index in the ship's guns
 */
record GunPlace(DeckSpace deck, int index) {
    /** Half the width of a standard carriage, and how far inboard of its place it reaches when it has recoiled. */
    static final double HALF_WIDTH_M = 0.43;

    static final double INBOARD_M = 1.9;

    /** The least and the usual distance from the middle of a person to a carriage. */
    private static final double LEAST_CLEARANCE_M = 0.3;

    private static final double CLEARANCE_M = 0.42;
    private static final double TRAIN_STEP_S = 0.25;

    /** Returns 1 for a starboard gun, and -1 for a port one. */
    int side() {
        return index < deck.guns.placesM().size() ? 1 : -1;
    }

    double size() {
        return deck.guns.size() * deck.scale;
    }

    Vec3 placeM() {
        Vec3 starboardM = starboardM();
        return new Vec3(side() * starboardM.x(), starboardM.y(), starboardM.z()).times(deck.scale);
    }

    GunState stateAt(double sceneS) {
        return deck.ship.history().conditionAt(sceneS).guns().get(index);
    }

    /** Returns the gun's bearing, smoothed so that it never jumps. */
    double trainDeg(double sceneS) {
        return MotionCurves.spline(
                step -> stateAt(TRAIN_STEP_S * (double) step).trainDeg(), Scalars::mix, sceneS / TRAIN_STEP_S);
    }

    /** Returns whether people fit beside it however it is trained, and can reach its muzzle. */
    boolean hasRoomBeside() {
        return size() > 0.5
                && size() < 1.5
                && halfGapM(GunSize.TRAVERSE_DEG) > HALF_WIDTH_M * size() + LEAST_CLEARANCE_M;
    }

    /**
     * Returns a place that is clear of the carriage's track and of the bulwark.
     *
     * @param right 1 on the gun's right, and -1 on its left
     * @param backM how far it is behind the trunnions, or behind the bulwark's clearance if that is nearer
     */
    Vec2 besideM(double trainDeg, int right, double backM) {
        double asideM = Math.min(HALF_WIDTH_M * size() + CLEARANCE_M, halfGapM(trainDeg - 90 * side()));
        return placeAside(trainDeg, right * asideM, backM);
    }

    /** Returns the place on the left of the muzzle, which is clear only while the gun is run in. */
    Vec2 atMuzzleM(double trainDeg) {
        return placeAside(trainDeg, -0.12 * size() - CLEARANCE_M, 0);
    }

    private Vec2 placeAside(double trainDeg, double rightM, double backM) {
        Vec2 ahead = Vec2.ofBearing(trainDeg);
        Vec2 abreastM = placeM().flat().plus(Vec2.ofBearing(trainDeg + 90).times(rightM));
        double outsideM = Math.abs(abreastM.x()) - deck.roomM(abreastM.z());
        return abreastM.minus(ahead.times(backM + Math.max(outsideM / Math.abs(ahead.x()), -0.15)));
    }

    private Vec3 starboardM() {
        return deck.guns.placesM().get(index % deck.guns.placesM().size());
    }

    /** Returns half the distance between its track and the nearest gun's, when both are trained off the beam. */
    private double halfGapM(double offBeamDeg) {
        Vec3 ownM = starboardM();
        double spacingM = deck.guns.placesM().stream()
                .filter(otherM -> !otherM.equals(ownM))
                .mapToDouble(otherM -> Math.abs(otherM.z() - ownM.z()))
                .min()
                .orElse(Double.POSITIVE_INFINITY);
        return deck.scale * spacingM * StrictMath.cos(StrictMath.toRadians(offBeamDeg)) / 2;
    }
}
