package spindrift.actors.brig;

import spindrift.actors.model.Joint;
import spindrift.actors.parts.GridMesh;
import spindrift.core.math.Vec3;

/** One sail's shape in any pose of the rig. */
interface SailShape {
    SailCut cut();

    /** Returns the frame with which it falls. */
    RigFrame frame();

    /** Returns its surface while its mast stands, by fractions of the way across it and down it. */
    GridMesh.Surface<Vec3> surface(RigPose pose);

    /** Returns a point of its cloth, to which a rope can be fixed. */
    default RigFrame.FramePoint point(double across, double down) {
        Vec3 restM = surface(new RigPose(RigControls.AT_REST)).at(across, down);
        return new RigFrame(
                        pose -> RigJoints.carrying(
                                Joint.IDENTITY, restM, surface(pose).at(across, down)),
                        frame().fall())
                .point(restM);
    }
}
