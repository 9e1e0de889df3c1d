package spindrift.actors.model;

import java.util.Optional;
import spindrift.core.asset.Asset;
import spindrift.core.digest.Digest;
import spindrift.core.digest.HashTag;

/**
 * Identifies a model in a frame's state, and builds it when the renderer first needs it.
 *
 * <p>A procedural model's id is an enum constant. Its name is hashed in the state, so no other model may have that
 * name. A constant takes nothing from the actor that uses it, so the pixel hash covers this interface's implementations
 * and leaves the actors out.
 */
public interface ModelId extends Digest.Canonical {
    /** The distance from its origin within which a model that has levels of detail must lie. */
    double DETAILED_RADIUS_M = 1.3;

    /** The form that is hashed. {@code asset} is the file that a user's model is decoded from. */
    @HashTag("ModelId")
    record HashedModelId(String name, Optional<Asset> asset) {}

    /** Builds the model, which must be the same each time. */
    Model build();

    /** Returns false for a small model that comes in hundreds, which gets no shadow map tile of its own. */
    default boolean hasShadowTile() {
        return true;
    }

    /**
     * Returns the model to draw where a pixel covers a length of it. One with levels of detail returns the coarsest that
     * looks the same, which has the same controls and joints.
     */
    default ModelId atDetail(double pixelM) {
        return this;
    }

    @Override
    default Record canonicalForm() {
        if (this instanceof Enum<?> constant) {
            return new HashedModelId(constant.name(), Optional.empty());
        }
        throw new IllegalStateException(getClass().getName() + " is a ModelId, so it must be an enum.");
    }
}
