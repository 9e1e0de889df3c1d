package spindrift.engine.camera;

import java.util.Optional;
import java.util.function.DoubleFunction;
import spindrift.engine.math.Vec3;

/** Evaluates a {@link CameraTrack}, giving the camera's pose at any time and in any order. */
public final class CameraRig {
    private static final Vec3 NORTH = new Vec3(0, 0, -1);

    private final CameraTrack track;
    private final DoubleFunction<Vec3> eye;
    private final DoubleFunction<Orientation> orientation;
    private final Optional<DoubleFunction<Shake.Jolt>> jolts;

    public CameraRig(CameraTrack track) {
        this.track = track;
        this.eye = track.eye().positions();
        this.orientation = orientationOf(track, eye);
        this.jolts = track.shake().map(Shake::jolts);
    }

    public CameraPose poseAt(double timeS) {
        Orientation view = orientation
                .apply(timeS)
                .rolled(StrictMath.toRadians(track.rollDeg().at(timeS)));
        Vec3 position = eye.apply(timeS);
        if (jolts.isPresent()) {
            Shake.Jolt jolt = jolts.get().apply(timeS);
            view = view.turned(jolt.yawDeg(), jolt.pitchDeg(), jolt.rollDeg());
            position = position.plus(jolt.swayM());
        }
        return new CameraPose(
                position, view.forward(), view.up(), track.lensMm().at(timeS));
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
        if (track.aim() instanceof Aim.Axes axes) {
            DoubleFunction<Vec3> forward = axes.forward().positions();
            DoubleFunction<Vec3> up = axes.up().positions();
            return timeS -> Orientation.upright(direction(forward.apply(timeS)), up.apply(timeS));
        }
        return new Gimbal(track.eye().directions().orElseThrow())::at;
    }

    /** Normalises an offset. The leveller samples past a shot's ends, where the eye may reach its target. */
    private static Vec3 direction(Vec3 offset) {
        return offset.length() == 0 ? NORTH : offset.normalized();
    }
}
