package spindrift.actors.model;

import java.util.Optional;
import java.util.function.Supplier;
import spindrift.core.asset.Asset;
import spindrift.core.digest.Digest;
import spindrift.core.digest.HashTag;

/**
 * Identifies a model in a frame's state, and builds it when the renderer first needs it. The renderer caches models by
 * id, so a procedural model's id is a constant.
 *
 * @param name the text that is hashed for the model, which no other model has
 * @param asset the file that a user's model is decoded from
 * @param hasShadowTile false for a small model that comes in hundreds, which gets no shadow map tile of its own
 */
public record ModelId(String name, Optional<Asset> asset, boolean hasShadowTile, Supplier<Model> builder)
        implements Digest.Canonical {
    @HashTag("ModelId")
    private record HashedModelId(String name, Optional<Asset> asset) {}

    /** Returns the id of a procedural model. The builder must always give the same model. */
    public static ModelId of(String name, Supplier<Model> builder) {
        return new ModelId(name, Optional.empty(), true, builder);
    }

    public ModelId withoutShadowTile() {
        return new ModelId(name, asset, false, builder);
    }

    public Model build() {
        return builder.get();
    }

    @Override
    public Record canonicalForm() {
        return new HashedModelId(name, asset);
    }
}
