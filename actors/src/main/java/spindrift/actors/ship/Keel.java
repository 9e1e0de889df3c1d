package spindrift.actors.ship;

import java.util.function.ToDoubleFunction;
import spindrift.actors.state.PlanarMotion;
import spindrift.core.ground.TerrainQuery;
import spindrift.core.math.Vec2;

/** Measures the water under a hull's keel, at its bow, middle and stern. */
record Keel(ScaledHull body, TerrainQuery terrain) {
    /** The steepest seabed that is assumed between soundings. */
    static final double STEEPEST = 2;

    private static final double NUDGE_MPS = 0.25;

    /** The seabed's height under the keel. */
    record Soundings(double bowM, double middleM, double sternM) {
        /** Returns the height at one end, which is positive for the bow, negative for the stern and 0 for the middle. */
        double atM(double end) {
            return end == 0 ? middleM : end > 0 ? bowM : sternM;
        }

        int shallowestEnd() {
            return bowM >= Math.max(middleM, sternM) ? 1 : middleM >= sternM ? 0 : -1;
        }
    }

    Soundings sound(Vec2 atM, Vec2 ahead) {
        return new Soundings(bedM(pointM(atM, ahead, 1)), bedM(atM), bedM(pointM(atM, ahead, -1)));
    }

    double clearanceM(Soundings bed, double end) {
        return -bed.atM(end) - body.draftM();
    }

    /** Returns the least clearance along the keel. */
    double clearanceM(Soundings bed) {
        return clearanceM(bed, bed.shallowestEnd());
    }

    /** Returns the water that would be under the keel at one point. */
    double clearanceM(Vec2 atM) {
        return -bedM(atM) - body.draftM();
    }

    /** Returns how far the water along a bearing is deep enough to steam in, up to a limit. */
    double clearDistanceM(Vec2 fromM, double bearingDeg, double limitM) {
        Vec2 direction = Vec2.ofBearing(bearingDeg);
        double shortestM = body.lengthM() / 10;
        double distanceM = shortestM;
        while (distanceM < limitM) {
            double spareM = clearanceM(fromM.plus(direction.times(distanceM))) - body.safeClearanceM() / 2;
            if (spareM < 0) {
                return distanceM - shortestM;
            }
            distanceM += Math.max(spareM / STEEPEST, shortestM);
        }
        return limitM;
    }

    /** Returns whether moving a body to a position would put it aground, or further aground. */
    boolean grounds(PlanarMotion motion, Vec2 toM) {
        Vec2 ahead = Vec2.ofBearing(motion.headingDeg());
        double clearanceM = clearanceM(sound(toM, ahead));
        return clearanceM < 0 && clearanceM < clearanceM(sound(motion.atM(), ahead));
    }

    /** Moves a grounded hull down the slope where it touches, so that it never gets stuck. */
    Vec2 nudged(Vec2 atM, Vec2 ahead, Soundings bed) {
        Vec2 touching = pointM(atM, ahead, bed.shallowestEnd());
        ToDoubleFunction<Vec2> fall = step -> bedM(touching.minus(step)) - bedM(touching.plus(step));
        Vec2 downhill = new Vec2(fall.applyAsDouble(new Vec2(2, 0)), fall.applyAsDouble(new Vec2(0, 2)));
        return atM.plus(downhill.times(NUDGE_MPS * ShipActor.TICK_S / Math.max(downhill.length(), 1e-6)));
    }

    private Vec2 pointM(Vec2 atM, Vec2 ahead, double end) {
        return atM.plus(ahead.times(0.45 * end * body.lengthM()));
    }

    private double bedM(Vec2 atM) {
        return terrain.heightM(atM, TerrainQuery.Detail.ADAPTIVE);
    }
}
