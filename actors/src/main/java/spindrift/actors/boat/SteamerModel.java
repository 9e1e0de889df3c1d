package spindrift.actors.boat;

import spindrift.actors.model.Model;
import spindrift.actors.model.ModelId;
import spindrift.actors.model.ProceduralModel;
import spindrift.actors.parts.ModelBuilder;
import spindrift.core.math.Vec2;

/** Identifies and builds a steamer. {@link SteamShip} gives its controls. */
record SteamerModel(ShipFit fit) implements ModelId {
    static final SteamerModel STANDARD = new SteamerModel(ShipFit.STANDARD);

    /** Returns the id to draw a steamer by. Stored states name the standard one by its constant. */
    static ModelId idOf(ShipFit fit) {
        return fit.equals(ShipFit.STANDARD) ? BoatModels.STEAMER : new SteamerModel(fit);
    }

    @Override
    public Model build() {
        ModelBuilder model = new ModelBuilder();
        BreakableRig rig = new BreakableRig(
                SteamerDeck.PLAN, fit.breaks(), Flag.joints(Vec2.ZERO, 0).size());
        SteamerHull.build(model.parts(), fit);
        Upperworks.build(model.parts(), fit.livery().funnelColour());
        DeckGear.build(model.parts(), fit.gunsPerSide() > 0);
        Rigging.build(model.parts(), rig);
        SteamerLamps.build(model.parts(), rig, fit);
        Flag.build(model);
        return new ProceduralModel(model.build(-0.2), controls -> rig.joints(Flag::joints, controls));
    }

    @Override
    public Record canonicalForm() {
        return fit;
    }
}
