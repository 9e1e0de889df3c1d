package spindrift.ocean.render;

import java.util.Optional;
import spindrift.engine.gl.Uniforms;
import spindrift.engine.math.Earth;
import spindrift.engine.math.Pose;
import spindrift.engine.math.Vec3;
import spindrift.ocean.wake.Course;
import spindrift.ocean.wake.Wake;

/**
 * A hull where it meets the sea: the Java side of hull.glsl.
 *
 * @param headwayMps negative when it goes astern
 */
record Waterline(Pose pose, double lengthM, double beamM, double headwayMps) {
    static final String VARIANT = "HULLS";
    /** As in hull.glsl: the most hulls that one patch of the sea's grid makes room for. */
    static final int MOST = 16;

    static Optional<Waterline> of(Course course) {
        Wake wake = course.wake();
        return wake.hull().map(pose -> new Waterline(pose, wake.lengthM(), wake.beamM(), course.headwayMps()));
    }

    /** No water further than this from its middle is lifted or left out. */
    double reachM() {
        return 0.65 * lengthM + beamM;
    }

    /** Fills the {@code Hull} of this name. */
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
