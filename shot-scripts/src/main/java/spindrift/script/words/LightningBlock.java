package spindrift.script.words;

import java.util.Map;
import java.util.function.Consumer;
import spindrift.engine.time.Time;
import spindrift.script.value.Arguments;
import spindrift.script.value.Values;
import spindrift.world.film.Latch;
import spindrift.world.film.StagedStrike;

/** The words of {@code lightning { }}. */
public final class LightningBlock extends Block {
    private final Consumer<StagedStrike> strikes;
    private final Consumer<Latch> latches;

    LightningBlock(Consumer<StagedStrike> strikes, Consumer<Latch> latches) {
        this.strikes = strikes;
        this.latches = latches;
    }

    /** Adds a flickering bolt that strikes a {@code target:} {@code at:} a time. */
    @Word("strike at: 1.s, target: [300, -2500]")
    public void strike(Map<String, ?> named) {
        Arguments arguments = new Arguments("strike", named, "at", "target");
        strikes.accept(new StagedStrike(
                arguments.required("at", Values::time), arguments.required("target", Values::seaPosition)));
    }

    /** Adds a bolt to a {@code target:}, held at its peak from {@code at:} for {@code hold:}, or for one frame. */
    @Word("latch at: 1.s, target: [300, -2500], hold: 0.5.s")
    public void latch(Map<String, ?> named) {
        Arguments arguments = new Arguments("latch", named, "at", "target", "hold");
        latches.accept(new Latch(
                arguments.required("at", Values::time),
                arguments.optional("hold", Values::span).orElse(Time.ZERO),
                arguments.required("target", Values::seaPosition)));
    }
}
