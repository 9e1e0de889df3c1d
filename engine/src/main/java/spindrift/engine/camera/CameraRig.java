package spindrift.engine.camera;

import java.util.function.DoubleFunction;
import spindrift.engine.math.Vec3;

/** Plays a {@link CameraTrack}: it gives the pose at any time, in any order. */
public final class CameraRig {
    private static final Vec3 NORTH = new Vec3(0, 0, -1);

    private final CameraTrack track;
    private final DoubleFunction<Vec3> eye;
    private final DoubleFunction<Orientation> orientation;

    public CameraRig(CameraTrack track) {
        this.track = track;
        this.eye = track.eye().positions();
        this.orientation = orientationOf(track, eye);
    }

    public CameraPose poseAt(double timeS) {
        Orientation view = orientation
                .apply(timeS)
                .rolled(StrictMath.toRadians(track.rollDeg().at(timeS)));
        return new CameraPose(
                eye.apply(timeS), view.forward(), view.up(), track.lensMm().at(timeS));
    }

    private static DoubleFunction<Orientation> orientationOf(CameraTrack track, DoubleFunction<Vec3> eye) {
        if (track.aim() instanceof Aim.Angles angles) {
            return timeS ->
                    Orientation.of(angles.yawDeg().at(timeS), angles.pitchDeg().at(timeS));
        }
        if (track.aim() instanceof Aim.LookAt lookAt) {
            DoubleFunction<Vec3> target = lookAt.target().positions();
            return new Gimbal(timeS -> direction(target.apply(timeS).minus(eye.apply(timeS))))::at;
        }
        return new Gimbal(((Motion.Dolly) track.eye()).directions())::at;
    }

    /** The gimbal looks past a shot's ends, where the eye may well reach its target. */
    private static Vec3 direction(Vec3 offset) {
        return offset.length() == 0 ? NORTH : offset.normalized();
    }
}
