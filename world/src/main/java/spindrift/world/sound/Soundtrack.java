package spindrift.world.sound;

import spindrift.engine.noise.Hash;
import spindrift.engine.time.TickCache;
import spindrift.world.state.Timeline;

/** A whole film's sound. Any sample costs the same to ask for, and neighbours are cheap. */
final class Soundtrack {
    private final long seed;
    private final Microphone microphone;
    private final WindBed wind;
    private final SeaBed sea;
    private final RainBed rain;
    private final TickCache<Stereo> grains = new TickCache<>(Grain.HOPS, this::grain);
    private final TickCache<Stereo> hops = new TickCache<>(2, new Limiter(this::mix)::at);

    Soundtrack(Timeline timeline) {
        seed = Hash.of(timeline.film().seed(), "sound");
        microphone = new Microphone(timeline);
        wind = new WindBed(seed);
        sea = new SeaBed(seed);
        rain = new RainBed(seed);
    }

    /** Channel 0 is the left. The sample counts from the film's start, and may lie a little past its end. */
    float at(int channel, long sample) {
        Stereo hop = hops.at(sample / Grain.HOP);
        return (channel == 0 ? hop.left : hop.right)[(int) (sample % Grain.HOP)];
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

    /** At a cut, one shot's grain overlaps the next shot's, which is a short cross-fade. */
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
