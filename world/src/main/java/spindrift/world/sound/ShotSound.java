package spindrift.world.sound;

import java.util.List;
import java.util.function.Function;
import java.util.stream.LongStream;
import spindrift.actors.effect.SoundEmitter;
import spindrift.actors.sound.Earshot;
import spindrift.actors.sound.PointSound;
import spindrift.core.build.HashedCode;
import spindrift.core.cache.Caches;
import spindrift.core.noise.Hash;
import spindrift.film.Shot;
import spindrift.film.sound.Limiter;
import spindrift.film.sound.StereoBuffer;
import spindrift.world.state.SurroundingsSampler;

/**
 * Synthesises one shot's sound, independently of other shots. It allows random access and caches recent hops.
 *
 * <p>Its hash leaves out the scene's list of entities, which it never reads, {@code Digest}, whose result is in the key
 * of a clip's sound, and the GPU's eroder, which it never runs.
 */
@HashedCode(
        except = {
            "spindrift.actors.EntityTypes",
            "spindrift.actors.entity.Entity",
            "spindrift.core.digest.Digest",
            "spindrift.terrain.render"
        })
public final class ShotSound {
    private final long seed;
    private final ListenerTracker tracker;
    private final WindAmbience wind;
    private final SeaAmbience sea;
    private final RainAmbience rain;
    private final Function<Long, SoundBlock> blocks;
    private final Function<Long, StereoBuffer> grains = Caches.memoize(SoundGrain.HOPS, this::grain);
    private final Limiter limiter = new Limiter(this::mix);

    /** The functions return at least every effect, and every sound of the scene's actors, that is within an earshot. */
    public ShotSound(
            SurroundingsSampler sampler,
            Function<Earshot, List<SoundEmitter>> effects,
            Function<Earshot, List<PointSound>> actorSounds,
            long worldSeed) {
        Shot shot = sampler.camera().shot();
        long filmSeed = Hash.of(worldSeed, "sound");
        // Gusts and waves belong to the scene, so they carry on across a cut within it.
        long sceneSeed = Hash.of(filmSeed, shot.scene());
        seed = Hash.of(Hash.of(filmSeed, "shots"), shot.name());
        tracker = new ListenerTracker(sampler);
        wind = new WindAmbience(Hash.of(sceneSeed, "wind"));
        sea = new SeaAmbience(Hash.of(sceneSeed, "sea"));
        rain = new RainAmbience(Hash.of(sceneSeed, "rain"));
        blocks = Caches.memoize(2, block -> new SoundBlock(listenersIn(block), sampler, effects, actorSounds));
    }

    /** Returns a sample, counted from the shot's start and possibly a little outside it. Channel 0 is the left. */
    public float at(int channel, long sample) {
        return limiter.sampleAt(channel, sample);
    }

    private StereoBuffer mix(long hop) {
        StereoBuffer sum = new StereoBuffer(SoundGrain.HOP);
        for (int part = SoundGrain.HOPS - 1; part >= 0; part--) {
            StereoBuffer grain = grains.apply(hop + 1 - part);
            for (int i = 0; i < SoundGrain.HOP; i++) {
                sum.left[i] += grain.left[part * SoundGrain.HOP + i];
                sum.right[i] += grain.right[part * SoundGrain.HOP + i];
            }
        }
        return sum;
    }

    private List<AudioListener> listenersIn(long block) {
        return LongStream.rangeClosed(block * SoundBlock.HOPS, (block + 1) * SoundBlock.HOPS)
                .mapToObj(tracker::listenerAt)
                .toList();
    }

    private StereoBuffer grain(long index) {
        ListenerTracker.Hop hop = tracker.hopAt(index);
        SoundGrain grain = new SoundGrain(Hash.of(seed, index), hop.start());
        wind.addTo(grain);
        sea.addTo(grain);
        rain.addTo(grain);
        hop.thunders().forEach(thunder -> thunder.addTo(grain, hop.end()));
        SoundBlock block = blocks.apply(Math.floorDiv(index, SoundBlock.HOPS));
        block.effects().forEach(effect -> effect.addTo(grain, hop.end()));
        block.addTo(grain, Math.floorMod(index, SoundBlock.HOPS));
        return grain.finish();
    }
}
