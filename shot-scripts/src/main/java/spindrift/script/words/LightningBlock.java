package spindrift.script.words;

import java.util.Map;
import java.util.function.Consumer;
import spindrift.core.time.Time;
import spindrift.script.value.Arguments;
import spindrift.script.value.ScriptValues;
import spindrift.world.scene.HeldStrike;
import spindrift.world.scene.StrikeSpec;

/** The words of {@code lightning { }}. */
public final class LightningBlock extends Block {
    private final Consumer<StrikeSpec> strikes;
    private final Consumer<HeldStrike> heldStrikes;

    LightningBlock(Consumer<StrikeSpec> strikes, Consumer<HeldStrike> heldStrikes) {
        this.strikes = strikes;
        this.heldStrikes = heldStrikes;
    }

    /** Adds a flickering bolt that strikes a {@code target:} {@code at:} a time. */
    @Word("strike at: 1.s, target: [300, -2500]")
    public void strike(Map<String, ?> named) {
        Arguments arguments = new Arguments("strike", named, "at", "target");
        strikes.accept(new StrikeSpec(
                arguments.required("at", ScriptValues::time), arguments.required("target", ScriptValues::seaPosition)));
    }

    /** Adds a bolt to a {@code target:}, held at its peak from {@code at:} for {@code hold:}, or for one frame. */
    @Word("latch at: 1.s, target: [300, -2500], hold: 0.5.s")
    public void latch(Map<String, ?> named) {
        Arguments arguments = new Arguments("latch", named, "at", "target", "hold");
        heldStrikes.accept(new HeldStrike(
                arguments.required("at", ScriptValues::time),
                arguments.optional("hold", ScriptValues::span).orElse(Time.ZERO),
                arguments.required("target", ScriptValues::seaPosition)));
    }
}
