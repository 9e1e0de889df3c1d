package spindrift.ocean.render;

import java.util.DoubleSummaryStatistics;
import java.util.stream.DoubleStream;
import spindrift.core.math.Box;
import spindrift.core.math.Earth;
import spindrift.core.math.Vec2;
import spindrift.core.math.Vec3;
import spindrift.ocean.wake.Wake;
import spindrift.ocean.wake.WakePath;

/** The world-space square of sea that contains one wake. It grows and moves smoothly, so its maps never jump. */
record WakeRegion(WakePath path, Vec2 centreM, double sideM) {
    /** The interval between the ages at which waves are traced. */
    static final double ROW_S = 0.5;

    /** Keeps the maps' borders empty, even in coarse mipmap levels. */
    private static final double MARGIN = 1.08;

    static WakeRegion of(Wake wake) {
        WakePath path = new WakePath(wake);
        DoubleSummaryStatistics xs = new DoubleSummaryStatistics();
        DoubleSummaryStatistics zs = new DoubleSummaryStatistics();
        for (int row = 0; row < rows(path); row++) {
            double ageS = ageS(path, row);
            // The waves emitted at one moment lie on a circle through their origin.
            double ringM = path.speedMps(ageS) * ageS / 4;
            Vec2 centre = path.at(ageS).atM().plus(path.heading(ageS).times(ringM));
            double reachM = ringM + 1.3 * path.halfLengthM() + 3.5 * wake.beamM();
            DoubleStream.of(centre.x() - reachM, centre.x() + reachM).forEach(xs);
            DoubleStream.of(centre.z() - reachM, centre.z() + reachM).forEach(zs);
        }
        Vec2 middle = new Vec2(xs.getMin() + xs.getMax(), zs.getMin() + zs.getMax()).times(0.5);
        double sideM = Math.max(xs.getMax() - xs.getMin(), zs.getMax() - zs.getMin());
        return new WakeRegion(path, middle, MARGIN * sideM);
    }

    static int rows(WakePath path) {
        return (int) Math.ceil(path.spanS() / ROW_S) + 1;
    }

    static double ageS(WakePath path, int row) {
        return Math.min(row * ROW_S, path.spanS());
    }

    /** Returns the eye-relative bounds. {@code waveM} bounds the displacement by the sea's own waves. */
    Box box(Vec3 eyeM, double waveM) {
        Vec2 offset = centreM.minus(eyeM.flat());
        double heightM = waveM + 0.2 * path.wake().beamM() + Earth.dropM(offset.length() + sideM);
        Vec3 half = new Vec3(sideM / 2, heightM, sideM / 2);
        Vec3 middle = offset.atHeight(-eyeM.y());
        return new Box(middle.minus(half), middle.plus(half));
    }
}
