package spindrift.games.protocol;

import java.util.List;
import spindrift.core.camera.CameraPose;
import spindrift.core.frame.FrameSize;
import spindrift.core.math.Vec2;
import spindrift.core.math.Vec3;

/**
 * The film's camera as a game gets it.
 *
 * @param fovY the vertical field of view, in degrees
 * @param shift the image centre's offset from the camera's axis, as tangents to the right and up
 */
public record FilmCamera(
        List<Double> position, List<Double> forward, List<Double> up, double fovY, List<Double> shift) {
    /** Converts a pose, and shifts its image by a number of pixels. */
    public static FilmCamera of(CameraPose pose, FrameSize size, Vec2 jitterPx) {
        double tanPerPixel = 2 * pose.tanHalfWidth() / size.width();
        Vec2 shift = pose.lensSample().shift().plus(jitterPx.times(tanPerPixel));
        return new FilmCamera(
                numbersOf(pose.position()),
                numbersOf(pose.forward()),
                numbersOf(pose.up()),
                2 * Math.toDegrees(StrictMath.atan(tanPerPixel * size.height() / 2)),
                List.of(shift.x(), shift.z()));
    }

    private static List<Double> numbersOf(Vec3 vector) {
        return List.of(vector.x(), vector.y(), vector.z());
    }
}
