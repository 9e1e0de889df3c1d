package spindrift.world.boat;

import java.util.List;
import spindrift.engine.math.Vec2;
import spindrift.world.model.Joint;
import spindrift.world.model.Model;
import spindrift.world.model.Piece;

/** Builds the model of each hull. That is slow, so the renderer caches the result. */
public final class BoatModels {
    /** The steamer's model. Its controls are the apparent wind to starboard and astern, in m/s, and the time. */
    private record Steamer(List<Piece> pieces) implements Model {
        @Override
        public List<Joint> joints(List<Double> controls) {
            return controls.isEmpty()
                    ? Flag.joints(Vec2.ZERO, 0)
                    : Flag.joints(new Vec2(controls.get(0), controls.get(1)), controls.get(2));
        }
    }

    private record Rigid(List<Piece> pieces) implements Model {
        @Override
        public List<Joint> joints(List<Double> controls) {
            return List.of(Joint.STILL);
        }
    }

    private BoatModels() {}

    public static Model steamer() {
        Yard yard = new Yard();
        Shell.build(yard.brush());
        Upperworks.build(yard.brush());
        DeckGear.build(yard.brush());
        Rigging.build(yard.brush());
        Flag.build(yard);
        return new Steamer(yard.launch(-0.2));
    }

    public static Model rowboat() {
        Yard yard = new Yard();
        Rowboat.build(yard.brush());
        return new Rigid(yard.launch(-0.02));
    }

    public static Model crate() {
        Yard yard = new Yard();
        Crate.build(yard.brush());
        return new Rigid(yard.launch(0.15));
    }
}
