package spindrift.core.camera;

import spindrift.core.digest.HashTag;
import spindrift.core.math.Vec2;

/**
 * One of the camera samples that are averaged for depth of field and motion blur.
 *
 * @param shift the image centre's offset from the camera's axis, as tangents to the right (x) and up (z)
 * @param apertureRadiusM the radius of the part of the aperture that this sample covers
 */
@HashTag("Glimpse")
public record LensSample(int index, int count, Vec2 shift, double apertureRadiusM, double focusM) {
    public static final LensSample SINGLE = new LensSample(0, 1, Vec2.ZERO, 0, 1);
}
