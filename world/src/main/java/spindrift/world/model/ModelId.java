package spindrift.world.model;

import spindrift.engine.digest.HashTag;
import java.util.Optional;

/** Names a model. Only {@link Kind#ASSET} has an asset. */
@HashTag("ModelId")
public record ModelId(Kind kind, Optional<Asset> asset) {
    /** Each built-in model, and the user's own. */
    public enum Kind {
        STEAMER,
        ROWBOAT,
        CRATE,
        GULL,
        LEVIATHAN,
        FISH,
        ASSET
    }

    public static ModelId of(Kind kind) {
        return new ModelId(kind, Optional.empty());
    }
}
