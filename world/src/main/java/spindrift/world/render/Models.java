package spindrift.world.render;

import spindrift.world.boat.BoatModels;
import spindrift.world.gltf.GltfModel;
import spindrift.world.model.Model;
import spindrift.world.model.ModelId;
import spindrift.world.wildlife.FishModel;
import spindrift.world.wildlife.GullModel;
import spindrift.world.wildlife.LeviathanModel;

/** Builds the model that an id names. It is above the packages that make models, so that they form no cycle. */
final class Models {
    private Models() {}

    static Model of(ModelId id) {
        return switch (id.kind()) {
            case STEAMER -> BoatModels.steamer();

            case ROWBOAT -> BoatModels.rowboat();

            case CRATE -> BoatModels.crate();

            case GULL -> new GullModel();

            case LEVIATHAN -> new LeviathanModel();

            case FISH -> new FishModel();

            case ASSET -> GltfModel.of(id.asset().orElseThrow());
        };
    }
}
