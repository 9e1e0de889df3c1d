package spindrift.terrain.render;

import spindrift.engine.gl.Program;
import spindrift.engine.gl.Uniforms;
import spindrift.engine.math.Box;
import spindrift.engine.math.Vec2;
import spindrift.engine.math.Vec3;

/**
 * A square of an island as the sun sees it: the Java side of shadow_view.glsl.
 *
 * @param sun unit vector towards it
 * @param middleM the square's middle, along {@link #across} and {@link #up} from the island's origin
 * @param depthM nothing lies further than this from that origin, towards or away from the sun
 */
record ShadowView(Vec3 sun, Vec2 middleM, Vec2 halfSizeM, double depthM) implements Uniforms {
    static Vec3 across(Vec3 sun) {
        return new Vec3(1e-4, 1, 0).cross(sun).normalized();
    }

    static Vec3 up(Vec3 sun) {
        return sun.cross(across(sun));
    }

    /** Whether any of a box in the island's frame may be in the square. */
    boolean sees(Box box) {
        return overlaps(box, across(sun), middleM.x(), halfSizeM.x())
                && overlaps(box, up(sun), middleM.z(), halfSizeM.z());
    }

    private static boolean overlaps(Box box, Vec3 axis, double middle, double half) {
        return box.furthestAlong(axis).dot(axis) > middle - half
                && box.furthestAlong(axis.times(-1)).dot(axis) < middle + half;
    }

    /** Sets a {@code ShadowView} of that name. */
    void applyTo(Program program, String name) {
        program.set(name + ".across", across(sun))
                .set(name + ".up", up(sun))
                .set(name + ".sun", sun)
                .set(name + ".middle", middleM)
                .set(name + ".halfSize", halfSizeM.x(), halfSizeM.z(), 2 * depthM);
    }

    @Override
    public void applyTo(Program program) {
        applyTo(program, "shadowView");
    }
}
