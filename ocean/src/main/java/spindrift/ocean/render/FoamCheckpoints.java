package spindrift.ocean.render;

import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import spindrift.core.build.HashedCode;
import spindrift.core.cache.BakeCache;
import spindrift.core.cache.BakeKey;
import spindrift.core.cache.IntArrayCodec;
import spindrift.core.digest.Digest;
import spindrift.core.error.MachineException;
import spindrift.engine.gl.Format;
import spindrift.engine.gl.GlContext;
import spindrift.engine.gl.GlScope;
import spindrift.engine.gl.Sampling;
import spindrift.engine.gl.Texture;
import spindrift.ocean.foam.FoamTick;

/**
 * Keeps the foam's state on disk, at fixed times, so that a cold start need not replay all of its history. An entry
 * lists the ticks that made it, and is used only by a frame that has the same ones. So it never changes a pixel.
 */
@HashedCode(with = FoamHistory.class)
final class FoamCheckpoints {
    /** The ticks from one checkpoint to the next. */
    static final int INTERVAL = FoamTick.PER_SECOND;

    private static final String PREFIX = "foam-";
    private static final String NAME = BakeKey.of(FoamCheckpoints.class, PREFIX + "state");

    /** The most entries that are kept, of about a megabyte each. */
    private static final int MAX_ENTRIES = 64;

    /** The ints of each tick's hash that an entry stores. */
    private static final int HASH_INTS = 4;

    /** What an entry's name stands for. Devices differ in their rounding. */
    private record FoamKey(String device, long seed, FoamTick last) {}

    private record Unsaved(long seed, List<FoamTick> ticks) {}

    private final BakeCache cache;
    private final Texture held;
    private final String device = GlContext.current().device().kind();
    private @Nullable Unsaved unsaved;

    FoamCheckpoints(GlScope scope, BakeCache cache) {
        this.cache = cache;
        held = new Texture(scope, Format.RGB10, FoamHistory.TEXELS, FoamHistory.TEXELS, Sampling.TILED);
        scope.onClose(this::saveHeld);
    }

    /** Loads the state after some consecutive ticks into a texture, if it is stored. */
    boolean load(long seed, List<FoamTick> ticks, Texture ages) {
        Optional<List<int[]>> entry = cache.find(nameOf(seed, ticks)).map(IntArrayCodec::unpack);
        if (entry.isEmpty()) {
            return false;
        }
        // The entry may start earlier. What it had from then has decayed by the end of the frame's own history.
        int[] stored = entry.get().get(0);
        int[] wanted = hashesOf(ticks);
        boolean fits = stored.length >= wanted.length
                && Arrays.equals(stored, stored.length - wanted.length, stored.length, wanted, 0, wanted.length);
        if (fits) {
            ages.uploadWords(entry.get().get(1));
        }
        return fits;
    }

    /** Copies the state after some ticks on the device. {@link #saveHeld} stores it, once its frame is done. */
    void hold(long seed, List<FoamTick> ticks, Texture ages) {
        held.copyFrom(ages);
        unsaved = new Unsaved(seed, ticks);
    }

    void saveHeld() {
        Unsaved state = unsaved;
        unsaved = null;
        if (state == null || !GlContext.current().isDrawing()) {
            return;
        }
        try {
            cache.put(
                    nameOf(state.seed, state.ticks),
                    IntArrayCodec.pack(List.of(hashesOf(state.ticks), held.downloadWords())));
            cache.keepNewest(PREFIX, MAX_ENTRIES);
        } catch (MachineException lost) {
            // The device has failed, so its foam is not to be trusted. Every frame from now on reports the failure.
        }
    }

    private String nameOf(long seed, List<FoamTick> ticks) {
        return NAME + "-"
                + Digest.of(new FoamKey(device, seed, ticks.get(ticks.size() - 1)))
                        .substring(0, 32);
    }

    private static int[] hashesOf(List<FoamTick> ticks) {
        return ticks.stream()
                .map(Digest::of)
                .flatMapToInt(hash -> IntStream.range(0, HASH_INTS)
                        .map(part -> HexFormat.fromHexDigits(hash, 8 * part, 8 * part + 8)))
                .toArray();
    }
}
