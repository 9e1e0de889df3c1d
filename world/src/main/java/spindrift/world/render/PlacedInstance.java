package spindrift.world.render;

import java.util.List;
import java.util.Optional;
import spindrift.actors.model.Joint;
import spindrift.actors.model.ModelInstance;
import spindrift.core.ground.TerrainQuery.Detail;
import spindrift.core.math.Box;
import spindrift.core.math.Earth;
import spindrift.core.math.Pose;
import spindrift.core.math.Vec3;
import spindrift.engine.gl.Program;
import spindrift.engine.gl.Uniforms;
import spindrift.engine.render.View;
import spindrift.terrain.render.IslandShadow;
import spindrift.terrain.render.PreparedLand;

/**
 * A model instance placed relative to an eye: the uniforms of skinning.glsl.
 *
 * @param joints transforms from the rest pose to eye-relative positions, on a flat sea
 * @param firstJoint the index of its first joint in the view's joint buffer
 * @param firstWeight the index of its first morph weight in the view's buffer of those
 * @param centreM the centre of its bounding sphere, relative to the eye
 */
@SuppressWarnings("ArrayRecordComponent") // Placed instances are never compared.
record PlacedInstance(
        ModelInstance instance,
        GpuModel model,
        List<Joint> joints,
        int firstJoint,
        float[] morphWeights,
        int firstWeight,
        Vec3 centreM,
        double radiusM,
        Optional<IslandShadow> islandShadow)
        implements Uniforms {
    static PlacedInstance of(
            ModelInstance instance, GpuModel model, int firstJoint, int firstWeight, Vec3 eyeM, PreparedLand land) {
        Vec3 atM = instance.pose().positionM();
        double liftM = instance.groundWeight() == 0
                ? 0
                : instance.groundWeight() * Math.max(land.terrain().heightM(atM.flat(), Detail.FINE), 0);
        Pose world = instance.pose();
        Pose pose = new Pose(atM.plus(Vec3.UP.times(liftM)).minus(eyeM), world.forward(), world.up());
        double scale = instance.scale();
        Joint whole = new Joint(
                pose.starboard().times(scale),
                pose.up().times(scale),
                pose.forward().times(-scale),
                pose.positionM());
        List<Joint> own = model.model.joints(instance.controls());
        float[] weights = model.model.morphWeights(instance.controls());
        Box box = model.extent.posedBy(own, weights);
        Vec3 centreM = whole.transformPoint(box.at(0.5, 0.5, 0.5));
        Vec3 curvedM = centreM.minus(Vec3.UP.times(Earth.dropM(centreM.flat().length())));
        double radiusM = scale * box.high().minus(box.low()).length() / 2;
        List<Joint> joints = own.stream().map(whole::after).toList();
        return new PlacedInstance(
                instance,
                model,
                joints,
                firstJoint,
                weights,
                firstWeight,
                curvedM,
                radiusM,
                land.shadowAt(atM.flat(), eyeM));
    }

    boolean isTranslucent() {
        return instance.opacity() < 1;
    }

    /** Returns the approximate angle of its radius, in radians. */
    double apparentSize() {
        return radiusM / (radiusM + centreM.length());
    }

    Box bounds() {
        return boxAround(centreM);
    }

    boolean isVisibleIn(View view) {
        return view.isVisible(bounds());
    }

    /** Returns whether a light at an eye-relative position may reach it. */
    boolean isLitBy(View light, Vec3 lightM, double rangeM) {
        Vec3 fromLightM = centreM.minus(lightM);
        return fromLightM.length() < rangeM + radiusM && light.isVisible(boxAround(fromLightM));
    }

    boolean isReflectedIn(View view) {
        double aboveM =
                centreM.y() + view.eyeM().y() + Earth.dropM(centreM.flat().length()) - instance.waterM();
        return aboveM > -radiusM && view.isVisible(boxAround(centreM.minus(Vec3.UP.times(2 * aboveM))));
    }

    private Box boxAround(Vec3 pointM) {
        Vec3 half = new Vec3(radiusM, radiusM, radiusM);
        return new Box(pointM.minus(half), pointM.plus(half));
    }

    @Override
    public void applyTo(Program program) {
        program.declaredBy("world/model.vert", "world/model.frag")
                .setInt("firstJoint", firstJoint)
                .setInt("firstInstanceWeight", firstWeight)
                .set("glow", instance.emissiveScale())
                .set("waterHeight", instance.waterM());
    }
}
