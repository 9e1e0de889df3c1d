package spindrift.ocean.render;

import java.util.List;
import java.util.function.Function;
import spindrift.core.cache.BakeCache;
import spindrift.core.cache.Caches;
import spindrift.core.math.Tiling;
import spindrift.core.math.Vec2;
import spindrift.core.noise.Hash;
import spindrift.engine.gl.Format;
import spindrift.engine.gl.GlScope;
import spindrift.engine.gl.Program;
import spindrift.engine.gl.Sampling;
import spindrift.engine.gl.Target;
import spindrift.engine.gl.TexelBuffer;
import spindrift.engine.gl.Texture;
import spindrift.engine.gl.Variants;
import spindrift.ocean.foam.FoamTick;
import spindrift.ocean.foam.FoamTimeline;
import spindrift.ocean.foam.WaveBreaking;
import spindrift.ocean.spectrum.Cascade;
import spindrift.ocean.spectrum.SeaState;
import spindrift.ocean.spectrum.WaveSpectrum;

/**
 * Simulates three ages of foam over the largest cascade's tile. Each age is the maximum of its decayed value and its
 * source, so old state vanishes exactly: replaying a {@link FoamTimeline} from empty gives the same bits as running since
 * midnight.
 */
final class FoamHistory {
    private static final Variants STEEPNESS = new Variants("ocean/steepness.comp");
    private static final Variants FIND_SOURCES = Variants.screen("ocean/foam_sources.frag");
    private static final Variants STEP = Variants.screen("ocean/foam_step.frag");
    private static final Variants BLEND = Variants.screen("ocean/foam_blend.frag");

    static final int TEXELS = 512;

    private static final Cascade LARGEST = Cascade.ALL.get(0);
    private static final double TEXEL_M = LARGEST.sideM() / TEXELS;
    /** The speed of surface water, as a fraction of the wind's. */
    private static final double DRIFT = 0.03;
    /** The speed of wave groups, and so of the places where waves break, as a fraction of the wind's. */
    private static final double GATE_DRIFT = 0.33;

    private static final int GATE_TICKS = 6 * FoamTick.PER_SECOND;

    /** A shorter replay than this is not worth a checkpoint. */
    private static final int LONG_REPLAY_TICKS = 50;

    private final InverseFft fft;
    private final WaveModes modes;
    private final FoamCheckpoints checkpoints;
    private final Target sources;
    private final List<Target> ages;
    private final Target current;
    private final Function<SeaState, WaveBreaking> breakings = Caches.memoize(1, WaveBreaking::of);
    private List<FoamTick> replayedTicks = List.of();
    private long replayedSeed;

    FoamHistory(GlScope scope, InverseFft fft, BakeCache cache) {
        checkpoints = new FoamCheckpoints(scope, cache);
        this.fft = fft;
        modes = new WaveModes(scope, LARGEST);
        sources = Target.of(scope, Format.RGBA16F, Cascade.TEXELS, Cascade.TEXELS, Sampling.TILED);
        ages = List.of(
                Target.of(scope, Format.RGB10, TEXELS, TEXELS, Sampling.TILED),
                Target.of(scope, Format.RGB10, TEXELS, TEXELS, Sampling.TILED));
        current = Target.of(scope, Format.RGBA16F, TEXELS, TEXELS, Sampling.TILED_MIPMAPS);
    }

    /** Foam's amounts (breaker heads, wash, residue), the water's total drift, and the part not yet in the texture. */
    record Foam(Texture amounts, Vec2 driftM, Vec2 remainderM) {}

    Foam at(long seed, FoamTimeline past, double actionS) {
        List<FoamTick> ticks = past.ticks();
        int done = seed == replayedSeed ? overlap(ticks) : 0;
        int calm = (int) ticks.stream()
                .takeWhile(tick -> !WaveBreaking.isPossibleIn(tick.sea()))
                .count();
        if (done <= calm) {
            ages.forEach(Target::clear);
            done = calm;
        }
        replay(seed, ticks, done);
        replayedTicks = ticks;
        replayedSeed = seed;
        FoamTick before = ticks.get(ticks.size() - 2);
        FoamTick after = ticks.get(ticks.size() - 1);
        double share = actionS * FoamTick.PER_SECOND - before.index();
        current.fill(bindPrevious(BLEND.get(), before, after)
                .set("later", agesAt(after.index()).texture())
                .set("share", share));
        current.texture().buildMipmaps();
        Vec2 driftM = driftM(before).times(1 - share).plus(driftM(after).times(share));
        Vec2 appliedM = wholeTexels(after).times(TEXEL_M);
        return new Foam(current.texture(), driftM, driftM.minus(appliedM));
    }

    /** Simulates all but some leading ticks. A long replay starts from its last checkpoint, or else leaves it. */
    private void replay(long seed, List<FoamTick> ticks, int done) {
        // A checkpoint may have a longer history, which only a whole timeline outlasts.
        boolean usesCheckpoint = ticks.size() > FoamTick.HISTORY_TICKS && ticks.size() - done > LONG_REPLAY_TICKS;
        int last = ticks.size() - 2;
        int checkpoint = last - Math.floorMod(ticks.get(last).index(), FoamCheckpoints.INTERVAL);
        List<FoamTick> history = usesCheckpoint ? ticks.subList(0, checkpoint + 1) : List.of();
        boolean loaded = usesCheckpoint
                && checkpoints.load(
                        seed, history, agesAt(ticks.get(checkpoint).index()).texture());
        for (int i = loaded ? checkpoint + 1 : done; i < ticks.size(); i++) {
            advance(seed, ticks.get(Math.max(i - 1, 0)), ticks.get(i));
            if (usesCheckpoint && i == checkpoint) {
                checkpoints.hold(seed, history, agesAt(ticks.get(i).index()).texture());
            }
        }
    }

    /** Stores the checkpoint that an earlier frame passed, if any. It waits for the device, so call it between frames. */
    void saveCheckpoint() {
        checkpoints.saveHeld();
    }

    /** Returns how many of the leading ticks have already been simulated. */
    private int overlap(List<FoamTick> ticks) {
        int start = replayedTicks.indexOf(ticks.get(0));
        int count = replayedTicks.size() - start;
        boolean fits = start >= 0 && count <= ticks.size();
        return fits && replayedTicks.subList(start, replayedTicks.size()).equals(ticks.subList(0, count)) ? count : 0;
    }

    private void advance(long seed, FoamTick before, FoamTick tick) {
        WaveSpectrum spectrum = WaveSpectrum.of(tick.sea());
        WaveBreaking breaking = breakings.apply(tick.sea());
        modes.bindAt(STEEPNESS.get(), spectrum, seed, FoamTick.actionS(tick.index()))
                .set("heading", spectrum.wind().heading())
                .set("power", breaking.power())
                .set("steepnessScale", breaking.steepnessScale())
                .set("heightScale", breaking.heightScale())
                .storage(0, fft.spectrum)
                .dispatch(WaveModes.GROUPS, WaveModes.GROUPS);
        long epoch = Math.floorDiv(tick.index(), GATE_TICKS);
        long gates = Hash.of(seed, "breakers");
        // The cascade's texels are twice the size of these, and sample the water at their corners.
        Vec2 fraction = driftM(tick).times(1 / TEXEL_M).minus(wholeTexels(tick));
        Vec2 remainder = fraction.plus(new Vec2(1, 1)).times(1.0 / TEXELS);
        TexelBuffer steepness = fft.run(1);
        sources.fill(bindPrevious(FIND_SOURCES.get(), before, tick)
                .set("field", steepness)
                .set("remainder", remainder)
                .set("heading", spectrum.wind().heading())
                .set("gateTiling", Tiling.square(tick.windRunM().times(-GATE_DRIFT), LARGEST.sideM()))
                .setInt("gateSeeds", (int) Hash.of(gates, epoch), (int) Hash.of(gates, epoch + 1))
                .set("gateAge", (double) Math.floorMod(tick.index(), GATE_TICKS) / GATE_TICKS)
                .set("gate", breaking.gate())
                .set("threshold", breaking.threshold()));
        Program step = bindPrevious(STEP.get(), before, tick).set("sources", sources.texture());
        agesAt(tick.index()).fill(step.set("remainder", remainder));
    }

    /** Binds the previous tick's foam, offset by the water's drift since then. */
    private Program bindPrevious(Program program, FoamTick before, FoamTick after) {
        Vec2 shift = wholeTexels(after).minus(wholeTexels(before));
        return program.set("earlier", agesAt(after.index() - 1).texture())
                .setInt("shift", (int) shift.x(), (int) shift.z());
    }

    private Target agesAt(long index) {
        return ages.get(Math.floorMod(index, 2));
    }

    private static Vec2 driftM(FoamTick tick) {
        return tick.windRunM().times(DRIFT);
    }

    /** Returns the drift in whole texels. A fractional shift would blur the foam, and old state would never vanish. */
    private static Vec2 wholeTexels(FoamTick tick) {
        Vec2 texels = driftM(tick).times(1 / TEXEL_M);
        return new Vec2(Math.floor(texels.x()), Math.floor(texels.z()));
    }
}
