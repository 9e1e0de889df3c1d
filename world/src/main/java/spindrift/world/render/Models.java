package spindrift.world.render;

import spindrift.actors.boat.BoatModels;
import spindrift.actors.gltf.GltfModel;
import spindrift.actors.model.Model;
import spindrift.actors.model.ModelId;
import spindrift.actors.wildlife.FishModel;
import spindrift.actors.wildlife.GullModel;
import spindrift.actors.wildlife.LeviathanModel;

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
