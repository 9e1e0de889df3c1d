package spindrift.script.words;

import java.util.Map;
import java.util.function.Consumer;
import spindrift.engine.time.Time;
import spindrift.script.value.Arguments;
import spindrift.script.value.Values;
import spindrift.world.film.Latch;

/** The words of {@code lightning { }}. */
public final class LightningBlock extends Block {
    private final Consumer<Latch> latches;

    LightningBlock(Consumer<Latch> latches) {
        this.latches = latches;
    }

    /** A bolt to a {@code target:}, held at its peak from {@code at:} for {@code hold:}, or for one frame. */
    @Word("latch at: 1.s, target: [300, -2500], hold: 0.5.s")
    public void latch(Map<String, ?> named) {
        Arguments arguments = new Arguments("latch", named, "at", "target", "hold");
        latches.accept(new Latch(
                arguments.required("at", Values::time),
                arguments.optional("hold", Values::span).orElse(Time.ZERO),
                arguments.required("target", Values::seaPosition)));
    }
}
