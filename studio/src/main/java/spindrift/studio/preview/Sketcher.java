package spindrift.studio.preview;

import java.util.List;
import spindrift.engine.frame.Frame;
import spindrift.engine.frame.Quality;
import spindrift.engine.frame.RenderSettings;
import spindrift.ocean.foam.FoamTick;
import spindrift.studio.board.Drafts;
import spindrift.studio.board.Painter;
import spindrift.world.state.Sample;
import spindrift.world.state.WorldSource;
import spindrift.world.state.WorldState;

/** Renders preview requests in steps short enough to cancel promptly, and tracks the renderer's cached foam. */
final class Sketcher {
    /** The number of foam ticks simulated between checks for cancellation. */
    private static final int TICKS_A_STEP = 12;

    private final Painter painter;

    /** The foam history of the last render. A renderer simulates only the ticks that a new history appends. */
    private List<FoamTick> held = List.of();

    Sketcher(Painter painter) {
        this.painter = painter;
    }

    Frame paint(Order order, Runnable checkpoint) {
        WorldSource source = order.timeline();
        WorldState plain = source.plainStateAt(order.frame());
        RenderSettings settings = order.cut().settings();
        if (!order.sharp()) {
            // After a camera edit or a small step forward, the whole history is already cached, and costs nothing.
            List<FoamTick> past = Drafts.foamOf(plain);
            WorldState state = past.size() - heldOf(past) <= Drafts.FOAM_TICKS ? plain : Drafts.of(plain);
            return paint(state, RenderSettings.of(Drafts.sizeFor(settings.size()), Quality.DRAFT), () -> {});
        }
        WorldState whole = source.stateAt(order.frame());
        List<FoamTick> needed = Drafts.foamOf(whole);
        for (int ticks = heldOf(needed) + TICKS_A_STEP; ticks < needed.size(); ticks += TICKS_A_STEP) {
            held = needed.subList(0, ticks);
            painter.rehearse(Drafts.withFoam(plain, held).samples().get(0));
            checkpoint.run();
        }
        return paint(whole, settings, checkpoint);
    }

    private Frame paint(WorldState state, RenderSettings settings, Runnable checkpoint) {
        List<Sample> samples = state.samples();
        List<FoamTick> last = samples.get(samples.size() - 1).sea().foam().ticks();
        // A cancelled frame leaves the history of whichever sample it had reached.
        held = last.equals(Drafts.foamOf(state)) ? last : List.of();
        Frame frame = painter.paint(state, settings, checkpoint);
        held = last;
        return frame;
    }

    /** Returns how many leading ticks of a history the renderer has cached. */
    private int heldOf(List<FoamTick> past) {
        int start = held.indexOf(past.get(0));
        int count = held.size() - start;
        return start >= 0 && count <= past.size() && held.get(held.size() - 1).equals(past.get(count - 1)) ? count : 0;
    }
}
