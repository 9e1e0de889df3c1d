package spindrift.ocean.render;

import java.util.Optional;
import spindrift.core.math.Earth;
import spindrift.core.math.Pose;
import spindrift.core.math.Vec3;
import spindrift.engine.gl.Uniforms;
import spindrift.ocean.wake.Wake;
import spindrift.ocean.wake.WakePath;

/** A hull's outline at the sea's surface: the uniforms of hull.glsl. Headway is negative when it goes astern. */
record Waterline(Pose pose, double lengthM, double beamM, double headwayMps) {
    static final String VARIANT = "HULLS";
    /** The most hulls that can affect one patch of the sea's grid. Must match hull.glsl. */
    static final int MAX_PER_PATCH = 16;

    static Optional<Waterline> of(WakePath path) {
        Wake wake = path.wake();
        return wake.hull().map(pose -> new Waterline(pose, wake.lengthM(), wake.beamM(), path.headwayMps()));
    }

    /** Returns the radius within which the hull lifts or cuts away water. */
    double radiusM() {
        return 0.65 * lengthM + beamM;
    }

    /** Returns the world position of the stem, at the waterline. */
    Vec3 stemM() {
        return pose.positionM().plus(pose.forward().times(lengthM / 2));
    }

    /** Returns the uniforms of the GLSL {@code Hull} with this name. */
    Uniforms uniforms(String name, Vec3 eyeM) {
        Vec3 offset = pose.positionM().minus(eyeM);
        Vec3 middle = offset.minus(Vec3.UP.times(Earth.dropM(offset.flat().length())));
        return program -> program.set(name + ".middle", middle)
                .set(name + ".forward", pose.forward())
                .set(name + ".up", pose.up())
                .set(name + ".size", beamM, lengthM)
                .set(name + ".headway", headwayMps);
    }
}
