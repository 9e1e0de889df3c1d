package spindrift.games.protocol;

import java.util.List;
import java.util.Optional;
import spindrift.core.camera.CameraPose;
import spindrift.core.frame.FrameSize;
import spindrift.core.math.Pose;
import spindrift.core.math.Vec3;

/** A pose as a game reports it. Its axes may be scaled, and only a camera has a field of view. */
public record ReportedPose(
        List<Optional<Double>> position,
        List<Optional<Double>> forward,
        List<Optional<Double>> up,
        Optional<Double> fovY) {
    private static final double DEFAULT_FOV_Y = 45;

    /** Returns the pose with unit axes, or nothing if its position is not three finite numbers. */
    public Optional<Pose> toPose() {
        Vec3 ahead = vectorOf(forward).orElse(Vec3.ZERO);
        Vec3 right = ahead.cross(vectorOf(up).orElse(Vec3.UP));
        // An object that is scaled to nothing has no axes.
        return vectorOf(position)
                .map(at -> right.length() > 0
                        ? new Pose(at, ahead.normalized(), right.cross(ahead).normalized())
                        : Pose.of(at, 0, 0, 0));
    }

    public Optional<CameraPose> toCamera(FrameSize size) {
        double tanHalfWidth =
                StrictMath.tan(Math.toRadians(fovY.orElse(DEFAULT_FOV_Y)) / 2) * size.width() / size.height();
        double lensMm = CameraPose.SENSOR_WIDTH_MM / 2 / tanHalfWidth;
        return toPose().map(pose -> new CameraPose(pose.positionM(), pose.forward(), pose.up(), lensMm));
    }

    private static Optional<Vec3> vectorOf(List<Optional<Double>> numbers) {
        List<Double> finite = numbers.stream()
                .flatMap(Optional::stream)
                .filter(Double::isFinite)
                .toList();
        return finite.size() == 3
                ? Optional.of(new Vec3(finite.get(0), finite.get(1), finite.get(2)))
                : Optional.empty();
    }
}
