package spindrift.actors.model;

import java.util.Optional;
import spindrift.core.asset.Asset;
import spindrift.core.digest.HashTag;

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
