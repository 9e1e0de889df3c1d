package spindrift.engine.camera;

import spindrift.engine.digest.HashTag;
import spindrift.engine.math.Vec2;

/**
 * One of the camera samples that are averaged for depth of field and motion blur.
 *
 * @param shift the image centre's offset from the camera's axis, as tangents to the right (x) and up (z)
 * @param spreadM the radius of the part of the aperture that this sample covers
 */
@HashTag("Glimpse")
public record Glimpse(int index, int count, Vec2 shift, double spreadM, double focusM) {
    public static final Glimpse ONLY = new Glimpse(0, 1, Vec2.ZERO, 0, 1);
}
