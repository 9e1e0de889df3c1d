package spindrift.studio.storyboard;

import java.util.List;
import spindrift.core.frame.FrameSize;
import spindrift.film.source.FrameSource;
import spindrift.film.source.FrameState;
import spindrift.ocean.foam.FoamTick;
import spindrift.ocean.foam.FoamTimeline;
import spindrift.ocean.surface.SeaSnapshot;
import spindrift.world.source.WorldSource;
import spindrift.world.state.SceneSnapshot;
import spindrift.world.state.WorldState;

/** Builds draft frame states, which render quickly. A cold frame's cost is mostly foam warm-up, then its samples. */
public final class DraftStates {
    /** The length of a draft's foam history: enough to show whitecaps, but not their trails. */
    public static final int FOAM_TICKS = 10;

    private static final int LONG_SIDE_PX = 480;

    private DraftStates() {}

    /** Returns the source that draws a frame's own shot. */
    public static FrameSource partAt(FrameSource source, long filmFrame) {
        return source.partFor(source.timeline().locate(filmFrame).shot());
    }

    /** Returns a frame's draft state: one sample, with no blur, dissolve or fade, and a short foam history. */
    public static FrameState stateAt(FrameSource part, long filmFrame) {
        return part instanceof WorldSource world ? of(world.plainStateAt(filmFrame)) : part.draftStateAt(filmFrame);
    }

    /** Returns the draft of a frame's plain state. */
    public static WorldState of(WorldState plain) {
        List<FoamTick> ticks = foamOf(plain);
        return withFoam(plain, ticks.subList(ticks.size() - FOAM_TICKS, ticks.size()));
    }

    /** Returns the foam history of a state's first sample. */
    public static List<FoamTick> foamOf(WorldState state) {
        return state.samples().get(0).sea().foam().ticks();
    }

    /** Returns a state with only the first sample, and another foam history. */
    public static WorldState withFoam(WorldState state, List<FoamTick> ticks) {
        SceneSnapshot sample = state.samples().get(0);
        SeaSnapshot sea =
                new SeaSnapshot(sample.sea().state(), sample.sea().prevailingFromDeg(), new FoamTimeline(ticks));
        SceneSnapshot changed = sample.withCamera(sample.camera(), 1).withSea(sea);
        return new WorldState(List.of(changed), state.grade(), state.overlays());
    }

    /** Returns the draft size for a film's size. */
    public static FrameSize sizeFor(FrameSize film) {
        return scaledDown(film, LONG_SIDE_PX);
    }

    /** Scales a size down to a longest side, keeping its aspect ratio. It never scales up. */
    public static FrameSize scaledDown(FrameSize size, int longSidePx) {
        double scale = Math.min((double) longSidePx / size.longSide(), 1);
        return new FrameSize((int) Math.max(Math.round(size.width() * scale), 1), (int)
                Math.max(Math.round(size.height() * scale), 1));
    }
}
