package spindrift.world.render;

import com.google.common.primitives.Floats;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import spindrift.actors.model.Joint;
import spindrift.actors.model.ModelId;
import spindrift.actors.model.ModelInstance;
import spindrift.core.math.Box;
import spindrift.core.math.Earth;
import spindrift.core.math.Vec3;
import spindrift.engine.gl.Format;
import spindrift.engine.gl.GlCache;
import spindrift.engine.gl.GlScope;
import spindrift.engine.gl.TexelBuffer;
import spindrift.engine.gl.Uniforms;
import spindrift.engine.render.PreparedFeature;
import spindrift.engine.render.RenderFeature;
import spindrift.engine.render.View;
import spindrift.terrain.render.PreparedLand;
import spindrift.world.state.AovState;
import spindrift.world.state.SceneSnapshot;

/** The render feature of the actors' models. */
final class ModelFeature implements RenderFeature<SceneSnapshot> {
    /** How many unused models stay loaded, so that a cut need not build them again. */
    private static final int SPARE_MODELS = 12;

    /** The size of a texel in the shadow map of a ship. */
    private static final double UNSEEN_PIXEL_M = 0.03;

    private final Supplier<PreparedLand> land;
    private final GlCache<ModelId, GpuModel> models;
    private final TexelBuffer joints;
    private final TexelBuffer morphWeights;
    /** The joints and morph weights of the instances that were placed last. */
    final Uniforms poses;

    final ModelShadows shadowAtlas;

    ModelFeature(GlScope scope, Supplier<PreparedLand> land) {
        this.land = land;
        models = new GlCache<>(scope, SPARE_MODELS);
        joints = new TexelBuffer(scope, Format.RGBA32F);
        morphWeights = new TexelBuffer(scope, Format.R32F);
        poses = program -> program.set("joints", joints).set("morphWeights", morphWeights);
        shadowAtlas = new ModelShadows(scope, poses);
    }

    @Override
    public PreparedFeature prepare(SceneSnapshot snapshot) {
        List<ModelInstance> instances = snapshot.drawList().itemsOf(ModelInstance.class);
        List<ModelInstance> next = snapshot.aovState()
                .step()
                .map(AovState.MotionStep::nextInstances)
                .orElse(instances);
        return instances.isEmpty() ? PreparedFeature.EMPTY : new PreparedModels(this, instances, next);
    }

    /** Loads the instances' models, places them relative to an eye, and uploads their joints and morph weights. */
    List<PlacedInstance> place(List<ModelInstance> instances, View view) {
        Vec3 eyeM = view.eyeM();
        models.keepOnly(
                instances.stream().map(instance -> modelIn(view, instance)).collect(Collectors.toSet()));
        List<PlacedInstance> placements = new ArrayList<>();
        List<Joint> all = new ArrayList<>();
        List<Float> weights = new ArrayList<>();
        for (ModelInstance instance : instances) {
            ModelId id = modelIn(view, instance);
            GpuModel model = models.get(id, scope -> new GpuModel(scope, id.build()));
            PlacedInstance placed = PlacedInstance.of(instance, model, all.size(), weights.size(), eyeM, land.get());
            placements.add(placed);
            all.addAll(placed.joints());
            weights.addAll(Floats.asList(placed.morphWeights()));
        }
        joints.replace(rowsOf(all));
        if (!weights.isEmpty()) {
            morphWeights.replace(Floats.toArray(weights));
        }
        return placements;
    }

    /** Returns the level of detail to draw an instance with. One that is out of view only casts a shadow or is reflected. */
    private static ModelId modelIn(View view, ModelInstance instance) {
        Vec3 offsetM = instance.pose().positionM().minus(view.eyeM());
        Vec3 curvedM = offsetM.minus(Vec3.UP.times(Earth.dropM(offsetM.flat().length())));
        Vec3 reachM = new Vec3(1, 1, 1).times(ModelId.DETAILED_RADIUS_M * instance.scale());
        double pixelM = offsetM.length() * view.pixelAngle() / instance.scale();
        boolean seen = view.isVisible(new Box(curvedM.minus(reachM), curvedM.plus(reachM)));
        return instance.model().atDetail(seen ? pixelM : Math.max(pixelM, UNSEEN_PIXEL_M));
    }

    /** Packs each joint as three rows of four floats. */
    private static float[] rowsOf(List<Joint> joints) {
        float[] rows = new float[12 * joints.size()];
        for (int i = 0; i < joints.size(); i++) {
            Joint joint = joints.get(i);
            List<Vec3> columns = List.of(joint.x(), joint.y(), joint.z(), joint.originM());
            for (int column = 0; column < 4; column++) {
                rows[12 * i + column] = (float) columns.get(column).x();
                rows[12 * i + 4 + column] = (float) columns.get(column).y();
                rows[12 * i + 8 + column] = (float) columns.get(column).z();
            }
        }
        return rows;
    }
}
