package spindrift.actors.boat;

import java.util.ArrayList;
import java.util.List;
import spindrift.actors.model.Joint;
import spindrift.actors.parts.Finish;
import spindrift.actors.parts.GridMesh;
import spindrift.actors.parts.ModelBuilder;
import spindrift.actors.parts.Paint;
import spindrift.core.math.Rgb;
import spindrift.core.math.Scalars;
import spindrift.core.math.Vec2;
import spindrift.core.math.Vec3;

/**
 * A flag's cloth, on a chain of joints that streams from its hoist. At rest it flies astern.
 *
 * @param hoistM the midpoint of the edge that is tied to the staff
 * @param taper the depth of its far edge, as a fraction of the hoist's
 * @param flutterHz the flutter frequency. It is fixed, since a rate that followed the wind would make the phase jump
 */
public record FlagChain(Vec3 hoistM, double flyM, double depthM, double taper, double flutterHz) {
    private static final int LINKS = 16;

    public static final int JOINTS = LINKS + 1;

    /** The wind speed that lifts the flag half way. */
    private static final double LIFTING_MPS = 2.2;

    /** Adds the cloth, with texture coordinates that span the unit square, on consecutive joints. */
    public void build(ModelBuilder model, Finish finish, int firstJoint) {
        GridMesh cloth = GridMesh.of(
                2 * LINKS,
                6,
                (along, up) -> hoistM.plus(new Vec3(0, depthM * (1 + (taper - 1) * along) * (up - 0.5), flyM * along)));
        model.add(
                cloth.withUnitUvs(), new Paint(finish, Rgb.WHITE), Joint.IDENTITY, along -> firstJoint + LINKS * along);
    }

    /** Returns its joints, for an apparent wind in the ship's frame. */
    public List<Joint> joints(Vec2 windMps, double timeS) {
        double lift = windMps.dot(windMps) / (windMps.dot(windMps) + LIFTING_MPS * LIFTING_MPS);
        double downwindDeg = windMps.bearingDeg();
        List<Joint> joints = new ArrayList<>();
        Vec3 atM = hoistM;
        for (int link = 0; link <= LINKS; link++) {
            double along = (double) link / LINKS;
            double phase = Scalars.TAU * (1.7 * along - flutterHz * timeS);
            double wave = StrictMath.sin(phase)
                    + 0.45 * StrictMath.sin(1.73 * phase + 1)
                    + 0.4 * StrictMath.sin(0.31 * phase);
            double fold = 50 * (1 - lift) * StrictMath.sin(14 * along);
            Vec3 fly = Vec3.ofBearing(
                    downwindDeg + lift * (14 + 30 * along) * wave + fold,
                    -6 - 72 * (1 - lift) + 5 * lift * StrictMath.cos(0.57 * phase));
            Vec3 side = Vec3.UP.cross(fly).normalized();
            Vec3 up = Vec3.UP
                    .plus(side.times(0.3 * lift * Math.sqrt(along) * StrictMath.sin(phase + 0.6)))
                    .normalized();
            Vec3 restM = hoistM.plus(new Vec3(0, 0, flyM * along));
            Joint turn = new Joint(up.cross(fly).normalized(), up, fly, Vec3.ZERO);
            joints.add(new Joint(turn.x(), up, fly, atM.minus(turn.transformDirection(restM))));
            atM = atM.plus(fly.times(flyM / LINKS));
        }
        return joints;
    }
}
