package spindrift.world.sound;

import spindrift.engine.noise.Hash;
import spindrift.engine.time.TickCache;
import spindrift.world.state.ShotRange;
import spindrift.world.state.WorldSource;

/** Synthesises one shot's sound, independently of other shots. It allows random access and caches recent hops. */
public final class ShotSound {
    private final long seed;
    private final Microphone microphone;
    private final WindBed wind;
    private final SeaBed sea;
    private final RainBed rain;
    private final TickCache<Stereo> grains = new TickCache<>(Grain.HOPS, this::grain);
    private final TickCache<Stereo> hops = new TickCache<>(2, new Limiter(this::mix)::at);

    public ShotSound(WorldSource source, ShotRange range) {
        long filmSeed = Hash.of(source.film().seed(), "sound");
        // Gusts and waves belong to the scene, so they carry on across a cut within it.
        long sceneSeed = Hash.of(filmSeed, range.shot().scene());
        seed = Hash.of(Hash.of(filmSeed, "shots"), range.shot().name());
        microphone = new Microphone(source, range);
        wind = new WindBed(sceneSeed);
        sea = new SeaBed(sceneSeed);
        rain = new RainBed(sceneSeed);
    }

    /** Returns a sample, counted from the shot's start and possibly a little outside it. Channel 0 is the left. */
    public float at(int channel, long sample) {
        Stereo hop = hops.at(Math.floorDiv(sample, Grain.HOP));
        return (channel == 0 ? hop.left : hop.right)[Math.floorMod(sample, Grain.HOP)];
    }

    private Stereo mix(long hop) {
        Stereo sum = new Stereo(Grain.HOP);
        for (int part = Grain.HOPS - 1; part >= 0; part--) {
            Stereo grain = grains.at(hop + 1 - part);
            for (int i = 0; i < Grain.HOP; i++) {
                sum.left[i] += grain.left[part * Grain.HOP + i];
                sum.right[i] += grain.right[part * Grain.HOP + i];
            }
        }
        return sum;
    }

    private Stereo grain(long index) {
        Microphone.Hop hop = microphone.hopAt(index);
        Grain grain = new Grain(Hash.of(seed, index), hop.start());
        wind.addTo(grain);
        sea.addTo(grain);
        rain.addTo(grain);
        hop.thunders().forEach(thunder -> thunder.addTo(grain, hop.end()));
        return grain.finish();
    }
}
