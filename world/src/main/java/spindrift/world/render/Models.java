package spindrift.world.render;

import spindrift.engine.math.Vec3;
import spindrift.world.model.Model;
import spindrift.world.model.ModelId;

/** Builds the model that an id names. It is here, above the packages that make models, so that they form no cycle. */
final class Models {
    private Models() {}

    static Model of(ModelId id) {
        return switch (id.kind()) {
            case STEAMER -> new spindrift.world.model.PlainBox(new Vec3(2.8, 1.7, 13));

            case ROWBOAT -> new spindrift.world.model.PlainBox(new Vec3(0.75, 0.3, 2.2));

            case CRATE -> new spindrift.world.model.PlainBox(new Vec3(0.5, 0.5, 0.5));

            case GULL -> new spindrift.world.model.PlainBox(new Vec3(0.6, 0.05, 0.2));

            case LEVIATHAN -> new spindrift.world.model.PlainBox(new Vec3(2, 2, 15));

            case FISH -> new spindrift.world.model.PlainBox(new Vec3(0.03, 0.06, 0.15));

            case ASSET -> new spindrift.world.model.PlainBox(new Vec3(1, 1, 1));
        };
    }
}
