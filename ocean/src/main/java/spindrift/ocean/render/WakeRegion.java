package spindrift.ocean.render;

import spindrift.core.math.Box;
import spindrift.core.math.Earth;
import spindrift.core.math.Vec2;
import spindrift.core.math.Vec3;
import spindrift.ocean.wake.Wake;
import spindrift.ocean.wake.WakePath;

/**
 * The square of sea that contains one wake. It grows and moves smoothly, so its maps never jump.
 *
 * @param centreM a world position
 */
record WakeRegion(WakePath course, Vec2 centreM, double sideM) {
    /** The interval between the ages at which waves are traced. */
    static final double ROW_S = 0.5;

    /** Keeps the maps' borders empty, even in coarse mipmap levels. */
    private static final double MARGIN = 1.08;

    static WakeRegion of(Wake wake) {
        WakePath course = new WakePath(wake);
        double west = Double.POSITIVE_INFINITY;
        double north = Double.POSITIVE_INFINITY;
        double east = Double.NEGATIVE_INFINITY;
        double south = Double.NEGATIVE_INFINITY;
        for (int row = 0; row < rows(course); row++) {
            double ageS = ageS(course, row);
            // The waves emitted at one moment lie on a circle through their origin.
            double ringM = course.speedMps(ageS) * ageS / 4;
            Vec2 centre = course.at(ageS).atM().plus(course.heading(ageS).times(ringM));
            double reachM = ringM + 1.3 * course.halfLengthM() + 3.5 * wake.beamM();
            west = Math.min(west, centre.x() - reachM);
            east = Math.max(east, centre.x() + reachM);
            north = Math.min(north, centre.z() - reachM);
            south = Math.max(south, centre.z() + reachM);
        }
        return new WakeRegion(
                course, new Vec2(west + east, north + south).times(0.5), MARGIN * Math.max(east - west, south - north));
    }

    static int rows(WakePath course) {
        return (int) Math.ceil(course.spanS() / ROW_S) + 1;
    }

    static double ageS(WakePath course, int row) {
        return Math.min(row * ROW_S, course.spanS());
    }

    /** Returns the eye-relative bounds. {@code waveM} bounds the displacement by the sea's own waves. */
    Box box(Vec3 eyeM, double waveM) {
        Vec2 offset = centreM.minus(eyeM.flat());
        double heightM = waveM + 0.2 * course.wake().beamM() + Earth.dropM(offset.length() + sideM);
        Vec3 half = new Vec3(sideM / 2, heightM, sideM / 2);
        Vec3 middle = offset.atHeight(-eyeM.y());
        return new Box(middle.minus(half), middle.plus(half));
    }
}
