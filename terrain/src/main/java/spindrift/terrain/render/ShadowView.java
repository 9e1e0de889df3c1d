package spindrift.terrain.render;

import spindrift.core.math.Box;
import spindrift.core.math.Vec2;
import spindrift.core.math.Vec3;
import spindrift.engine.gl.Program;
import spindrift.engine.gl.Uniforms;

/**
 * The sun's orthographic view of part of an island: the uniforms of shadow_view.glsl.
 *
 * @param sun unit vector towards the sun
 * @param centreM the view's centre, along {@link #across} and {@link #up} from the island's origin
 * @param depthM a bound on distance from that origin, towards or away from the sun
 */
record ShadowView(Vec3 sun, Vec2 centreM, Vec2 halfSizeM, double depthM) implements Uniforms {
    static Vec3 across(Vec3 sun) {
        return new Vec3(1e-4, 1, 0).cross(sun).normalized();
    }

    static Vec3 up(Vec3 sun) {
        return sun.cross(across(sun));
    }

    /** Returns whether any part of a box in the island's frame may be in view. */
    boolean isVisible(Box box) {
        return overlaps(box, across(sun), centreM.x(), halfSizeM.x())
                && overlaps(box, up(sun), centreM.z(), halfSizeM.z());
    }

    private static boolean overlaps(Box box, Vec3 axis, double middle, double half) {
        return box.furthestAlong(axis).dot(axis) > middle - half
                && box.furthestAlong(axis.times(-1)).dot(axis) < middle + half;
    }

    /** Sets the GLSL {@code ShadowView} with this name. */
    void applyTo(Program program, String name) {
        program.set(name + ".across", across(sun))
                .set(name + ".up", up(sun))
                .set(name + ".sun", sun)
                .set(name + ".middle", centreM)
                .set(name + ".halfSize", halfSizeM.x(), halfSizeM.z(), 2 * depthM);
    }

    @Override
    public void applyTo(Program program) {
        applyTo(program, "shadowView");
    }
}
