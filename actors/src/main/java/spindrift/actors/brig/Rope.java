package spindrift.actors.brig;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import spindrift.actors.model.Joint;
import spindrift.actors.parts.GridMesh;
import spindrift.actors.parts.Shapes;
import spindrift.core.math.Scalars;
import spindrift.core.math.Vec3;

/**
 * A rope between two points of the rig. When one end's mast falls, the rope parts at its other end and goes with it.
 *
 * @param slack how far its middle sags, as a fraction of its span
 */
record Rope(RigFrame.RigPoint from, RigFrame.RigPoint to, double slack, int segments) {
    private static final double PARTING_S = 0.7;

    /** A rope that is made fast this far out on the side where a mast falls holds, and tows the wreck. */
    private static final double TOWING_M = 3.3;

    Vec3 restAt(double along) {
        return from.restM().mix(to.restM(), along);
    }

    /** Returns one joint for each of its nodes. */
    List<Joint> joints(RigPose pose) {
        Optional<FallingMast> first = from.frame().fall().apply(pose);
        Optional<FallingMast> second = to.frame().fall().apply(pose);
        boolean fromLeads = ageS(first) >= ageS(second);
        Optional<FallingMast> leading = fromLeads ? first : second;
        if (leading.filter(FallingMast::isGone).isPresent()) {
            return Collections.nCopies(segments + 1, leading.orElseThrow().motion);
        }
        Vec3 fromM = from.at(pose);
        Vec3 toM = to.at(pose);
        double sagM = slack * fromM.distanceTo(toM);
        if (!first.equals(second)) {
            FallingMast fall = leading.orElseThrow();
            double lengthM = from.standingAt(pose).distanceTo(to.standingAt(pose));
            if (fromLeads) {
                toM = looseEndM(pose, fall, fromM, toM, lengthM);
            } else {
                fromM = looseEndM(pose, fall, toM, fromM, lengthM);
            }
            sagM = slack * lengthM + 0.4 * Math.max(lengthM - fromM.distanceTo(toM), 0);
        }
        return jointsAlong(hanging(pose, fromM, toM, sagM));
    }

    /** Returns the points of a parabola, which is close to a shallow catenary. */
    List<Vec3> hanging(RigPose pose, Vec3 fromM, Vec3 toM, double sagM) {
        Vec3 dropM = pose.controls.up().times(-4 * sagM);
        return Shapes.curve(segments, along -> fromM.mix(toM, along).plus(dropM.times(along * (1 - along))));
    }

    private List<Joint> jointsAlong(List<Vec3> path) {
        Vec3 restAlong = to.restM().minus(from.restM()).normalized();
        List<Joint> joints = new ArrayList<>();
        for (int node = 0; node <= segments; node++) {
            Vec3 span = GridMesh.span(path::get, node, path.size());
            Joint turn = RigJoints.rotation(restAlong, span.length() > 1e-6 ? span.normalized() : restAlong);
            joints.add(RigJoints.carrying(turn, restAt((double) node / segments), path.get(node)));
        }
        return joints;
    }

    /** Returns the end that parts. It drops freely, and the other end draws it over the side. */
    private static Vec3 looseEndM(RigPose pose, FallingMast fall, Vec3 heldM, Vec3 fastM, double lengthM) {
        boolean tows = fall.side * fastM.x() > TOWING_M && fastM.y() < BrigLines.RAIL_M + 1;
        double looseS = Math.max(fall.ageS - (tows ? FallingMast.CUT_AWAY_S : PARTING_S), 0);
        if (looseS == 0) {
            return fastM;
        }
        Vec3 drawnM = fastM.mix(heldM, 0.85 * Scalars.smoothstep(0.3, 5, looseS));
        double floorM = Math.min(pose.altitudeM(heldM), 0) - 0.6;
        double altitudeM = Math.max(pose.altitudeM(fastM) - FallingMast.GRAVITY_MPS2 * looseS * looseS / 2, floorM);
        Vec3 reachM = drawnM.plus(pose.controls.up().times(altitudeM - pose.altitudeM(drawnM)))
                .minus(heldM);
        double longestM = lengthM * (1 + 0.3 * StrictMath.exp(-2 * looseS));
        return heldM.plus(reachM.times(Math.min(1, longestM / Math.max(reachM.length(), 1e-6))));
    }

    private static double ageS(Optional<FallingMast> fall) {
        return fall.map(falling -> falling.ageS).orElse(-1.0);
    }
}
