package spindrift.actors.brig;

import java.util.Collections;
import java.util.List;
import java.util.Optional;
import spindrift.actors.model.Joint;
import spindrift.actors.parts.JointChain;
import spindrift.core.math.Scalars;
import spindrift.core.math.Vec3;

/**
 * A rope between two points of the rig. When one end's mast falls, the rope parts at its other end and goes with it.
 *
 * @param slack how far its middle sags, as a fraction of its span
 */
record Rope(RigFrame.FramePoint from, RigFrame.FramePoint to, double slack, int segments) {
    private static final double PARTING_S = 0.7;
    private static final double GRAVITY_MPS2 = 9.81;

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
        return hanging(fromM, toM, pose.controls.up().times(-sagM));
    }

    /** Lays it along a parabola, which is close to a shallow catenary. */
    private List<Joint> hanging(Vec3 fromM, Vec3 toM, Vec3 sagM) {
        return new JointChain(from.restM(), to.restM(), segments, 0)
                .along(along -> fromM.mix(toM, along).plus(sagM.times(4 * along * (1 - along))));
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
        double altitudeM = Math.max(pose.altitudeM(fastM) - GRAVITY_MPS2 * looseS * looseS / 2, floorM);
        Vec3 reachM = drawnM.plus(pose.controls.up().times(altitudeM - pose.altitudeM(drawnM)))
                .minus(heldM);
        double longestM = lengthM * (1 + 0.3 * StrictMath.exp(-2 * looseS));
        return heldM.plus(reachM.times(Math.min(1, longestM / Math.max(reachM.length(), 1e-6))));
    }

    private static double ageS(Optional<FallingMast> fall) {
        return fall.map(falling -> falling.ageS).orElse(-1.0);
    }
}
