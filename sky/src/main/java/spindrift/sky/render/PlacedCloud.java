package spindrift.sky.render;

import spindrift.engine.gl.Program;
import spindrift.engine.gl.Uniforms;
import spindrift.engine.math.Box;
import spindrift.engine.math.Earth;
import spindrift.engine.math.Scalars;
import spindrift.engine.math.Vec3;
import spindrift.sky.cloud.Cloud;
import spindrift.sky.cloud.CloudKind;

/**
 * A cloud as one eye has it: the Java side of cloud_place.glsl.
 *
 * @param baseM the middle of its base, from the eye
 * @param bounds holds all of it, from the eye
 */
record PlacedCloud(Cloud cloud, Vec3 baseM, Box bounds) implements Uniforms {
    /** How far the vertex shader can bend a shape, as a share of its radius. */
    private static final double BEND = 0.16;

    static PlacedCloud of(Cloud cloud, Box shapeBounds, Vec3 eyeM) {
        Vec3 offset = cloud.baseM().minus(eyeM);
        Vec3 base = offset.minus(Vec3.UP.times(Earth.dropM(offset.flat().length())));
        Vec3 slack = new Vec3(1, 0.7, 1).times(BEND * cloud.radiusM());
        Box bounds = new Box(
                base.plus(scaled(cloud, shapeBounds.low())).minus(slack),
                base.plus(scaled(cloud, shapeBounds.high())).plus(slack));
        return new PlacedCloud(cloud, base, bounds);
    }

    private static Vec3 scaled(Cloud cloud, Vec3 point) {
        return new Vec3(point.x(), point.y() * cloud.stretch(), point.z()).times(cloud.scale());
    }

    Vec3 middleM() {
        return bounds.at(0.5, 0.4, 0.5);
    }

    double rangeM() {
        return middleM().length();
    }

    /** Falls to 0 at a share of its kind's reach. */
    double presence(double reachShare) {
        double reachM = reachShare * cloud.shape().kind().reachM();
        return Scalars.smoothstep(reachM, 0.75 * reachM, baseM.flat().length());
    }

    @Override
    public void applyTo(Program program) {
        CloudKind kind = cloud.shape().kind();
        program.set("cloudBase", baseM.x(), baseM.y(), baseM.z(), rangeM())
                .set("cloudSize", cloud.scale(), cloud.stretch(), kind.radiusM(), kind.grain())
                .set(
                        "cloudVariation",
                        cloud.variation().x(),
                        cloud.variation().y(),
                        cloud.variation().z(),
                        cloud.density());
    }
}
