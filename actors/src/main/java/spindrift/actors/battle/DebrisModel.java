package spindrift.actors.battle;

import java.util.Optional;
import spindrift.actors.boat.BoatModels;
import spindrift.actors.model.Model;
import spindrift.actors.model.ModelId;

/**
 * The id of a ball, of a burst of fragments or of a piece of flotsam.
 *
 * @param variant gives another set of fragments. Motion vectors pair instances by their id, so each gun has its own
 */
public record DebrisModel(DebrisKind kind, int variant) implements ModelId {
    /** What a model of debris shows. */
    public enum DebrisKind {
        BALL,
        SPLINTERS,
        TORN_PLANKS,
        STONES,
        PLANK,
        BARREL,
        SPAR,
        GRATING,
        CRATE
    }

    @Override
    public Model build() {
        return switch (kind) {
            case BALL -> FragmentMeshes.ball();
            case SPLINTERS -> FragmentMeshes.splinters(variant);
            case TORN_PLANKS -> FragmentMeshes.tornPlanks(variant);
            case STONES -> FragmentMeshes.stones(variant);
            case PLANK -> FlotsamMeshes.planks(variant);
            case BARREL -> FlotsamMeshes.barrel();
            case SPAR -> FlotsamMeshes.spar();
            case GRATING -> FlotsamMeshes.grating();
            case CRATE -> BoatModels.CRATE.build();
        };
    }

    @Override
    public boolean hasShadowTile() {
        return false;
    }

    @Override
    public Record canonicalForm() {
        return new HashedModelId("debris " + kind + " " + variant, Optional.empty());
    }
}
