package spindrift.studio.preview;

import java.util.List;
import spindrift.core.frame.Frame;
import spindrift.core.frame.Quality;
import spindrift.core.frame.RenderSettings;
import spindrift.film.Shot;
import spindrift.film.source.FrameSource;
import spindrift.film.source.FrameState;
import spindrift.ocean.foam.FoamTick;
import spindrift.studio.storyboard.DraftRenderer;
import spindrift.studio.storyboard.DraftStates;
import spindrift.world.source.WorldSource;
import spindrift.world.state.SceneSnapshot;
import spindrift.world.state.WorldState;

/** Renders preview requests in steps short enough to cancel promptly, and tracks the renderer's cached foam. */
final class PreviewRenderer {
    /** The number of foam ticks simulated between checks for cancellation. */
    private static final int TICKS_A_STEP = 12;

    private final DraftRenderer renderer;

    /** The foam history of the last render. A renderer simulates only the ticks that a new history appends. */
    private List<FoamTick> cachedFoam = List.of();

    PreviewRenderer(DraftRenderer renderer) {
        this.renderer = renderer;
    }

    Frame render(PreviewRequest request, Runnable checkpoint) {
        FrameSource whole = request.source();
        FrameSource part = DraftStates.partAt(whole, request.frame());
        RenderSettings settings = request.film().settings();
        if (!request.fullQuality()) {
            settings = RenderSettings.of(DraftStates.sizeFor(settings.size()), Quality.DRAFT);
        }
        List<Shot> shots = whole.film().shots();
        boolean isMixed = whole.timeline().visibleAt(request.frame()).stream()
                .anyMatch(shot -> whole.partFor(shots.get(shot.index())) != part);
        if (request.fullQuality() && isMixed) {
            return renderer.render(whole, whole.stateAt(request.frame()), settings, checkpoint);
        }
        if (part instanceof WorldSource world) {
            return renderWorld(world, request, settings, checkpoint);
        }
        FrameState state = request.fullQuality() ? part.stateAt(request.frame()) : part.draftStateAt(request.frame());
        return renderer.render(part, state, settings, checkpoint);
    }

    private Frame renderWorld(
            WorldSource source, PreviewRequest request, RenderSettings settings, Runnable checkpoint) {
        WorldState plain = source.plainStateAt(request.frame());
        if (!request.fullQuality()) {
            // After a camera edit or a small step forward, the whole history is already cached, and costs nothing.
            List<FoamTick> history = DraftStates.foamOf(plain);
            WorldState state =
                    history.size() - cachedTicksOf(history) <= DraftStates.FOAM_TICKS ? plain : DraftStates.of(plain);
            return render(source, state, settings, () -> {});
        }
        WorldState whole = source.stateAt(request.frame());
        List<FoamTick> needed = DraftStates.foamOf(whole);
        for (int ticks = cachedTicksOf(needed) + TICKS_A_STEP; ticks < needed.size(); ticks += TICKS_A_STEP) {
            cachedFoam = needed.subList(0, ticks);
            renderer.warmUpFoam(
                    DraftStates.withFoam(plain, cachedFoam).samples().get(0));
            checkpoint.run();
        }
        return render(source, whole, settings, checkpoint);
    }

    private Frame render(WorldSource source, WorldState state, RenderSettings settings, Runnable checkpoint) {
        List<SceneSnapshot> samples = state.samples();
        List<FoamTick> last = samples.get(samples.size() - 1).sea().foam().ticks();
        // A cancelled frame leaves the history of whichever sample it had reached.
        cachedFoam = last.equals(DraftStates.foamOf(state)) ? last : List.of();
        Frame frame = renderer.render(source, state, settings, checkpoint);
        cachedFoam = last;
        return frame;
    }

    /** Returns how many leading ticks of a history the renderer has cached. */
    private int cachedTicksOf(List<FoamTick> history) {
        int start = cachedFoam.indexOf(history.get(0));
        int count = cachedFoam.size() - start;
        boolean fits = start >= 0 && count <= history.size();
        return fits && cachedFoam.get(cachedFoam.size() - 1).equals(history.get(count - 1)) ? count : 0;
    }
}
