package spindrift.world.sound;

import spindrift.engine.noise.Hash;
import spindrift.engine.time.TickCache;
import spindrift.world.state.ShotRange;
import spindrift.world.state.WorldSource;

/** One shot's sound, which no other shot changes. Any sample costs the same to ask for, and neighbours are cheap. */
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

    /** Channel 0 is the left. The sample counts from the shot's start, and may lie a little beyond either end. */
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
