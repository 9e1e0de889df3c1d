package spindrift.actors.boat;

import java.util.function.Consumer;
import spindrift.actors.model.Model;
import spindrift.actors.model.ModelId;
import spindrift.actors.model.ProceduralModel;
import spindrift.actors.parts.ModelBuilder;
import spindrift.actors.parts.PartBuilder;

/** The model of each built-in hull. */
public enum BoatModels implements ModelId {
    STEAMER,
    ROWBOAT,
    CREWED_ROWBOAT,
    CRATE;

    @Override
    public Model build() {
        return switch (this) {
            case STEAMER -> SteamerModel.STANDARD.build();
            case ROWBOAT, CREWED_ROWBOAT -> rigid(parts -> Rowboat.build(parts, this == CREWED_ROWBOAT), -0.02);
            case CRATE -> rigid(Crate::build, 0.15);
        };
    }

    private static Model rigid(Consumer<PartBuilder> addParts, double wetM) {
        ModelBuilder model = new ModelBuilder();
        addParts.accept(model.parts());
        return ProceduralModel.rigid(model.build(wetM));
    }
}
