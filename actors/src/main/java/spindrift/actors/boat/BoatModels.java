package spindrift.actors.boat;

import java.util.List;
import java.util.function.Consumer;
import spindrift.actors.model.Joint;
import spindrift.actors.model.Model;
import spindrift.actors.model.ModelId;
import spindrift.actors.model.ProceduralModel;
import spindrift.actors.parts.ModelBuilder;
import spindrift.actors.parts.PartBuilder;
import spindrift.core.math.Vec2;

/** The model of each built-in hull. */
public enum BoatModels implements ModelId {
    STEAMER,
    ROWBOAT,
    CRATE;

    @Override
    public Model build() {
        return switch (this) {
            case STEAMER -> steamer();
            case ROWBOAT -> rigid(Rowboat::build, -0.02);
            case CRATE -> rigid(Crate::build, 0.15);
        };
    }

    private static Model steamer() {
        ModelBuilder model = new ModelBuilder();
        SteamerHull.build(model.parts());
        Upperworks.build(model.parts());
        DeckGear.build(model.parts());
        Rigging.build(model.parts());
        Flag.build(model);
        return new ProceduralModel(model.build(-0.2), BoatModels::steamerJoints);
    }

    /** Poses the flag. The controls are the apparent wind to starboard and astern, in m/s, and the time. */
    private static List<Joint> steamerJoints(List<Double> controls) {
        return controls.isEmpty()
                ? Flag.joints(Vec2.ZERO, 0)
                : Flag.joints(new Vec2(controls.get(0), controls.get(1)), controls.get(2));
    }

    private static Model rigid(Consumer<PartBuilder> addParts, double wetM) {
        ModelBuilder model = new ModelBuilder();
        addParts.accept(model.parts());
        return ProceduralModel.rigid(model.build(wetM));
    }
}
