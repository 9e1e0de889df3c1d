package spindrift.world.render;

import spindrift.engine.math.Vec3;
import spindrift.world.gltf.GltfModel;
import spindrift.world.model.Model;
import spindrift.world.model.ModelId;
import spindrift.world.wildlife.FishModel;
import spindrift.world.wildlife.GullModel;
import spindrift.world.wildlife.LeviathanModel;

/** Builds the model that an id names. It is here, above the packages that make models, so that they form no cycle. */
final class Models {
    private Models() {}

    static Model of(ModelId id) {
        return switch (id.kind()) {
            case STEAMER -> new spindrift.world.model.PlainBox(new Vec3(2.8, 1.7, 13));

            case ROWBOAT -> new spindrift.world.model.PlainBox(new Vec3(0.75, 0.3, 2.2));

            case CRATE -> new spindrift.world.model.PlainBox(new Vec3(0.5, 0.5, 0.5));

            case GULL -> new GullModel();

            case LEVIATHAN -> new LeviathanModel();

            case FISH -> new FishModel();

            case ASSET -> GltfModel.of(id.asset().orElseThrow());
        };
    }
}
