package spindrift.actors.brig;

import java.util.Optional;
import java.util.function.Function;
import spindrift.actors.model.Joint;
import spindrift.core.math.Vec3;

/**
 * A rigid part of the brig, to which ropes and sails are fixed.
 *
 * @param standing its transform while its mast stands
 * @param fall the fall that carries it, once its mast is broken below it
 */
record RigFrame(Function<RigPose, Joint> standing, Function<RigPose, Optional<FallingMast>> fall) {
    static final RigFrame HULL = new RigFrame(pose -> Joint.IDENTITY, pose -> Optional.empty());

    /** A point of a frame, where it is at rest. */
    record FramePoint(RigFrame frame, Vec3 restM) {
        Vec3 at(RigPose pose) {
            return frame.at(pose).transformPoint(restM);
        }

        Vec3 standingAt(RigPose pose) {
            return frame.standing.apply(pose).transformPoint(restM);
        }
    }

    /** Returns the frame of a mast at a height. */
    static RigFrame of(Mast mast, double heightM) {
        return new RigFrame(pose -> Joint.IDENTITY, pose -> pose.fallOf(mast, heightM));
    }

    /** Returns a point that is fixed to a mast. */
    static FramePoint on(Mast mast, Vec3 restM) {
        return of(mast, restM.y()).point(restM);
    }

    FramePoint point(Vec3 restM) {
        return new FramePoint(this, restM);
    }

    Joint at(RigPose pose) {
        Joint own = standing.apply(pose);
        return fall.apply(pose).map(falling -> falling.motion.after(own)).orElse(own);
    }

    /** Returns 0 while it stands, and 1 once it lies in the water. */
    double fallen(RigPose pose) {
        return fall.apply(pose).map(falling -> falling.progress).orElse(0.0);
    }
}
