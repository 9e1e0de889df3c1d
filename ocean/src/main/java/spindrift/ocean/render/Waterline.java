package spindrift.ocean.render;

import java.util.Optional;
import spindrift.engine.gl.Uniforms;
import spindrift.engine.math.Earth;
import spindrift.engine.math.Pose;
import spindrift.engine.math.Vec3;
import spindrift.ocean.wake.Course;
import spindrift.ocean.wake.Wake;

/**
 * A hull's outline at the sea's surface: the uniforms of hull.glsl.
 *
 * @param headwayMps negative when it goes astern
 */
record Waterline(Pose pose, double lengthM, double beamM, double headwayMps) {
    static final String VARIANT = "HULLS";
    /** The most hulls that can affect one patch of the sea's grid. Must match hull.glsl. */
    static final int MOST = 16;

    static Optional<Waterline> of(Course course) {
        Wake wake = course.wake();
        return wake.hull().map(pose -> new Waterline(pose, wake.lengthM(), wake.beamM(), course.headwayMps()));
    }

    /** Returns the radius within which the hull lifts or cuts away water. */
    double reachM() {
        return 0.65 * lengthM + beamM;
    }

    /** Returns the uniforms of the GLSL {@code Hull} with this name. */
    Uniforms as(String name, Vec3 eyeM) {
        Vec3 offset = pose.positionM().minus(eyeM);
        return program -> program.set(
                        name + ".middle",
                        offset.minus(Vec3.UP.times(Earth.dropM(offset.flat().length()))))
                .set(name + ".forward", pose.forward())
                .set(name + ".up", pose.up())
                .set(name + ".size", beamM, lengthM)
                .set(name + ".headway", headwayMps);
    }
}
