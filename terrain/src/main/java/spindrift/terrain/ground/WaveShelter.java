package spindrift.terrain.ground;

import spindrift.core.math.Scalars;
import spindrift.core.math.Vec2;
import spindrift.core.mesh.Grid;

/** Computes how far land and reefs shelter each position from waves: 1 in a lagoon or a deep bay, 0 in open water. */
public final class WaveShelter {
    private static final int SIDE = 72;
    private static final int BEARINGS = 16;
    private static final int STEPS = 36;

    private WaveShelter() {}

    public static Grid of(Grid bedM, double reachM) {
        Grid shallowest = bedM.blurred(6);
        return Grid.sample(reachM, SIDE, point -> at(shallowest, point, reachM)).blurred(0.03 * reachM);
    }

    /** Returns the factor that fades shelter to 0 at the edge of an island's extent. */
    public static double edgeFade(Vec2 pointM, double reachM) {
        return Scalars.smoothstep(reachM, 0.8 * reachM, pointM.length());
    }

    /** Returns the shelter at a point, from the fraction of the horizon that land blocks. */
    private static double at(Grid bedM, Vec2 pointM, double reachM) {
        double closed = 0;
        for (int bearing = 0; bearing < BEARINGS; bearing++) {
            Vec2 step = Vec2.ofBearing(360.0 * bearing / BEARINGS).times(1.4 * reachM / STEPS);
            double highestM = Ground.FLOOR_M;
            for (int i = 1; i <= STEPS; i++) {
                highestM = Math.max(highestM, bedM.at(pointM.plus(step.times(i))));
            }
            closed += Scalars.smoothstep(-3.5, -0.5, highestM) / BEARINGS;
        }
        return Scalars.smoothstep(0.4, 0.85, closed);
    }
}
