package spindrift.core.math;

import static spindrift.core.math.Scalars.fract;

/**
 * Maps metres from the camera to the coordinates of a repeating, world-anchored texture. The camera's own position is
 * reduced here in double precision, so that patterns stay steady far from the world's origin.
 *
 * @param cameraM the camera's position in the pattern's frame
 * @param along unit vector of the pattern's first axis
 * @param lengthM the pattern's period along that axis
 * @param widthM its period across
 */
public record Tiling(Vec2 cameraM, Vec2 along, double lengthM, double widthM) {
    public static Tiling square(Vec2 cameraM, double sideM) {
        return new Tiling(cameraM, new Vec2(1, 0), sideM, sideM);
    }

    /** Returns the texture coordinates at the camera, from 0 to 1. */
    public Vec2 atCamera() {
        Vec2 first = along.times(1 / lengthM);
        Vec2 second = new Vec2(-along.z(), along.x()).times(1 / widthM);
        return new Vec2(fract(first.dot(cameraM)), fract(second.dot(cameraM)));
    }

    /** Returns the columns of a GLSL {@code mat3x2}, which multiplies {@code vec3(position, 1)}. */
    public float[] columns() {
        Vec2 atCamera = atCamera();
        return new float[] {
            (float) (along.x() / lengthM),
            (float) (-along.z() / widthM),
            (float) (along.z() / lengthM),
            (float) (along.x() / widthM),
            (float) atCamera.x(),
            (float) atCamera.z()
        };
    }
}
