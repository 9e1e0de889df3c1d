package spindrift.actors.brig;

import spindrift.actors.parts.GridMesh;
import spindrift.core.digest.HashTag;
import spindrift.actors.model.Model;
import spindrift.actors.parts.ModelBuilder;
import spindrift.actors.model.ModelId;
import spindrift.actors.parts.Paint;
import spindrift.actors.parts.PartBuilder;
import spindrift.actors.model.ProceduralModel;
import spindrift.core.math.Vec3;

/** Identifies and builds a brig. */
record BrigModel(int gunsPerSide) implements ModelId {
    @HashTag("Brig")
    private record HashedBrig(int gunsPerSide) {}

    @Override
    public Model build() {
        ModelBuilder model = new ModelBuilder();
        PartBuilder sides = model.parts().paired();
        sides.in(Paint.BLACK).add(GridMesh.of(60, 20, (along, down) -> BrigLines.side(28 * along - 14, 3 - 5.5 * down)));
        sides.in(Paint.RED).add(GridMesh.of(60, 2, (along, up) -> BrigLines.inside(28 * along - 14, 1.55 + 1.45 * up)));
        sides.in(Paint.BLACK).add(GridMesh.of(6, 8, (across, up) -> BrigLines.stern(across, 3 * up)));
        sides.in(Paint.PLANKS).add(GridMesh.of(60, 4, (along, across) -> {
            Vec3 edge = BrigLines.inside(28 * along - 14, BrigLines.DECK_M);
            return BrigLines.deck(edge.x() * across, edge.z());
        }));
        Brig.DECK.masts().forEach(mast -> model.parts().in(Paint.PINE).rod(mast.footM(), mast.topM(), 0.2));
        return ProceduralModel.rigid(model.build(-0.2));
    }

    @Override
    public Record canonicalForm() {
        return new HashedBrig(gunsPerSide);
    }
}
