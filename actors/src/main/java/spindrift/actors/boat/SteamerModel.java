package spindrift.actors.boat;

import java.util.List;
import spindrift.actors.model.Joint;
import spindrift.actors.model.Model;
import spindrift.actors.model.ModelId;
import spindrift.actors.model.ProceduralModel;
import spindrift.actors.parts.ModelBuilder;
import spindrift.core.digest.HashTag;
import spindrift.core.math.Vec2;

/**
 * Identifies and builds a steamer. Its controls are the apparent wind to starboard and astern, in m/s, and the time.
 *
 * @param anchored whether its port anchor is down, and its riding light hoisted
 */
record SteamerModel(Livery livery, boolean anchored) implements ModelId {
    static final SteamerModel STANDARD = new SteamerModel(Livery.STANDARD, false);

    @HashTag("Steamer")
    private record HashedSteamer(Livery livery, boolean anchored) {}

    /** Returns the id to draw it by. Stored states name the standard steamer by its constant. */
    ModelId id() {
        return equals(STANDARD) ? BoatModels.STEAMER : this;
    }

    @Override
    public Model build() {
        ModelBuilder model = new ModelBuilder();
        SteamerHull.build(model.parts(), livery, anchored);
        Upperworks.build(model.parts(), livery.funnelColour());
        DeckGear.build(model.parts());
        Rigging.build(model.parts());
        SteamerLamps.build(model.parts(), anchored);
        Flag.build(model);
        return new ProceduralModel(model.build(-0.2), SteamerModel::joints);
    }

    private static List<Joint> joints(List<Double> controls) {
        return controls.isEmpty()
                ? Flag.joints(Vec2.ZERO, 0)
                : Flag.joints(new Vec2(controls.get(0), controls.get(1)), controls.get(2));
    }

    @Override
    public Record canonicalForm() {
        return new HashedSteamer(livery, anchored);
    }
}
