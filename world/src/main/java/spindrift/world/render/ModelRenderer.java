package spindrift.world.render;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import spindrift.actors.model.Joint;
import spindrift.actors.model.ModelInstance;
import spindrift.core.math.Vec3;
import spindrift.engine.gl.GlScope;
import spindrift.engine.render.Lighting;
import spindrift.engine.render.View;
import spindrift.terrain.render.PreparedLand;

/** Draws the actors' models. It allocates nothing on the device until there is one to draw. */
final class ModelRenderer {
    private final GlScope scope;
    private @Nullable ModelResources resources;

    ModelRenderer(GlScope scope) {
        this.scope = scope;
    }

    /** Places the instances and draws their shadow map, if there are any. The result is valid until the next call. */
    Optional<PreparedModels> prepare(
            List<ModelInstance> instances, View view, Lighting lighting, Optional<PreparedLand> land) {
        if (instances.isEmpty()) {
            return Optional.empty();
        }
        if (resources == null) {
            resources = new ModelResources(scope);
        }
        resources.models.keepOnly(instances.stream().map(ModelInstance::model).collect(Collectors.toSet()));
        List<PlacedInstance> placements = new ArrayList<>();
        List<Joint> joints = new ArrayList<>();
        for (ModelInstance instance : instances) {
            PlacedInstance placed =
                    PlacedInstance.of(instance, resources.model(instance.model()), joints.size(), view.eyeM(), land);
            placements.add(placed);
            joints.addAll(placed.joints());
        }
        resources.joints.replace(rowsOf(joints));
        return Optional.of(new PreparedModels(
                resources, placements, lighting, ModelShadows.draw(resources, placements, view, lighting)));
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
