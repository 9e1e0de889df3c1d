package spindrift.core.camera;

import spindrift.core.digest.HashTag;
import spindrift.core.math.Vec3;

/**
 * A camera at one instant.
 *
 * @param position metres from the scene's origin
 * @param forward unit vector along the view
 * @param up unit vector at right angles to {@code forward}
 * @param lensMm focal length on a sensor {@link #SENSOR_WIDTH_MM} wide
 */
@HashTag("CameraPose")
public record CameraPose(Vec3 position, Vec3 forward, Vec3 up, double lensMm, LensSample lensSample) {
    public static final double SENSOR_WIDTH_MM = 36;

    public CameraPose(Vec3 position, Vec3 forward, Vec3 up, double lensMm) {
        this(position, forward, up, lensMm, LensSample.SINGLE);
    }

    public Vec3 right() {
        return forward.cross(up);
    }

    /** Returns the tangent of half the horizontal field of view. */
    public double tanHalfWidth() {
        return SENSOR_WIDTH_MM / 2 / lensMm;
    }
}
