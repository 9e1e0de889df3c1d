package spindrift.studio.board;

import java.util.List;
import spindrift.engine.frame.FrameSize;
import spindrift.ocean.foam.FoamPast;
import spindrift.ocean.foam.FoamTick;
import spindrift.ocean.surface.Sea;
import spindrift.world.state.Sample;
import spindrift.world.state.WorldSource;
import spindrift.world.state.WorldState;

/** Makes frames cheap. A cold frame's cost is mostly the replay of its foam's past, and then its samples. */
public final class Drafts {
    /** Enough for whitecaps to show, without their trails. */
    public static final int FOAM_TICKS = 10;

    private static final int LONG_SIDE_PX = 480;

    private Drafts() {}

    /** One sample of the frame's own shot, with no blur, dissolve or fade, and a short past for its foam. */
    public static WorldState stateAt(WorldSource source, long filmFrame) {
        return of(source.plainStateAt(filmFrame));
    }

    /** The same, from a frame's plain state. */
    public static WorldState of(WorldState plain) {
        List<FoamTick> ticks = foamOf(plain);
        return withFoam(plain, ticks.subList(ticks.size() - FOAM_TICKS, ticks.size()));
    }

    /** Of a state's first sample. */
    public static List<FoamTick> foamOf(WorldState state) {
        return state.samples().get(0).sea().foam().ticks();
    }

    /** A state's first sample alone, with another past. */
    public static WorldState withFoam(WorldState state, List<FoamTick> ticks) {
        Sample sample = state.samples().get(0);
        Sample changed = new Sample(
                1,
                sample.seed(),
                sample.locationM(),
                sample.camera(),
                sample.clocks(),
                sample.weather(),
                sample.sky(),
                new Sea(sample.sea().state(), sample.sea().prevailingFromDeg(), new FoamPast(ticks)),
                sample.islands(),
                sample.cast());
        return new WorldState(List.of(changed), state.grade(), state.overlays());
    }

    /** The size of a draft of a film. */
    public static FrameSize sizeFor(FrameSize film) {
        return shrunk(film, LONG_SIDE_PX);
    }

    /** The same shape, and no larger. */
    public static FrameSize shrunk(FrameSize size, int longSidePx) {
        double scale = Math.min((double) longSidePx / Math.max(size.width(), size.height()), 1);
        return new FrameSize((int) Math.max(Math.round(size.width() * scale), 1), (int)
                Math.max(Math.round(size.height() * scale), 1));
    }
}
