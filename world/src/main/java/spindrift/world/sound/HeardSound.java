package spindrift.world.sound;

import java.util.List;
import java.util.Optional;
import java.util.function.DoubleFunction;
import java.util.function.DoubleUnaryOperator;
import spindrift.actors.sound.Falloff;
import spindrift.actors.sound.PointSound;
import spindrift.actors.sound.SoundMedium;
import spindrift.actors.sound.SoundPart;
import spindrift.actors.sound.SoundPart.BubblePart;
import spindrift.actors.sound.SoundPart.KnockPart;
import spindrift.actors.sound.SoundPart.NoisePart;
import spindrift.core.math.Scalars;
import spindrift.core.math.Vec3;
import spindrift.core.noise.Hash;
import spindrift.core.noise.RandomStream;
import spindrift.film.sound.Pan;

/** One {@link PointSound} as the listener hears it through a block. It adds all but the tones to the grains. */
final class HeardSound {
    /** Noise below this level is left out, and so are bubbles and knocks below the next. */
    private static final double QUIETEST_NOISE = 2e-5;

    private static final double QUIETEST_PEAK = 1e-3;

    /** The most times that a noise's level is read for one grain, in fast motion. */
    private static final int MAX_LEVEL_READS = 8;

    /** In slower motion than this the Doppler shift shrinks, or a camera at its usual speed would outrun sound. */
    private static final double SLOWEST_DOPPLER = 0.25;

    private static final double KNOCK_CYCLES = 22;

    /**
     * The sound at the start of a hop.
     *
     * @param emittedS the time of emission, from the scene's start
     * @param gain from distance alone
     * @param airHz the cut-off frequency of the air's absorption
     */
    record HeardInstant(AudioListener listener, Reception reception, double emittedS, double gain, double airHz) {}

    private final PointSound sound;
    private final List<HeardInstant> instants;

    private HeardSound(PointSound sound, List<HeardInstant> instants) {
        this.sound = sound;
        this.instants = instants;
    }

    /** Follows a sound past the listeners at the starts of successive hops. It is empty if none of them hears it. */
    static Optional<HeardSound> of(PointSound sound, List<AudioListener> listeners, double sceneStartS) {
        if (sound.falloff().medium() == SoundMedium.WATER && listeners.stream().allMatch(at -> at.submerged() == 0)) {
            return Optional.empty();
        }
        // The two ends show whether the sound is playing, and most are not.
        double firstS = instantAt(sound, listeners.get(0), sceneStartS).emittedS;
        double lastS = instantAt(sound, listeners.get(listeners.size() - 1), sceneStartS).emittedS;
        if (Math.max(firstS, lastS) < sound.startS() || Math.min(firstS, lastS) > sound.endS()) {
            return Optional.empty();
        }
        List<HeardInstant> instants =
                listeners.stream().map(at -> instantAt(sound, at, sceneStartS)).toList();
        return Optional.of(new HeardSound(sound, instants))
                .filter(heard -> instants.stream().anyMatch(instant -> instant.gain > 0));
    }

    private static HeardInstant instantAt(PointSound sound, AudioListener listener, double sceneStartS) {
        Falloff falloff = sound.falloff();
        DoubleFunction<Vec3> positionM = worldS -> sound.positionM().apply(worldS - sceneStartS);
        Reception reception = sound.fast()
                ? Reception.ofFast(listener, positionM, falloff.medium(), falloff.sizeM())
                : Reception.of(listener, positionM, falloff.medium().soundMps(), falloff.sizeM());
        boolean inAir = falloff.medium() == SoundMedium.AIR;
        return new HeardInstant(
                listener,
                reception,
                reception.emittedS() - sceneStartS,
                falloff.gainAt(reception.distanceM()) * (inAir ? 1 : listener.submerged()),
                inAir ? Air.cutHz(reception.distanceM()) : Double.POSITIVE_INFINITY);
    }

    List<SoundPart> parts() {
        return sound.parts();
    }

    HeardInstant at(int hop) {
        return instants.get(hop);
    }

    /** Returns the factor on frequencies during a hop, from the change in the sound's delay. */
    double doppler(int hop) {
        HeardInstant from = at(hop);
        HeardInstant to = at(hop + 1);
        double actionS = Math.max(to.listener.actionS() - from.listener.actionS(), SLOWEST_DOPPLER * SoundGrain.HOP_S);
        double recededM = to.reception.distanceM() - from.reception.distanceM();
        return Scalars.clamp(1 - recededM / (sound.falloff().medium().soundMps() * actionS), 0.5, 2);
    }

    /** Adds the noise, bubbles and knocks of one of the block's hops to its grain. */
    void addTo(SoundGrain grain, int hop) {
        for (int index = 0; index < sound.parts().size(); index++) {
            SoundPart part = sound.parts().get(index);
            if (part instanceof NoisePart noise) {
                addNoise(grain, hop, noise, grain.random(Hash.of(sound.seed(), index)));
            } else if (part instanceof BubblePart bubbles) {
                addBubbles(grain, hop, bubbles, grain.random(Hash.of(sound.seed(), index)));
            } else if (part instanceof KnockPart knocks) {
                addKnocks(grain, hop, knocks);
            }
        }
    }

    private void addNoise(SoundGrain grain, int hop, NoisePart noise, RandomStream random) {
        HeardInstant now = at(hop);
        double hopS = Math.abs(at(hop + 1).emittedS - now.emittedS);
        // A grain's noise begins a hop early, and none may come before the sound arrives.
        double heardS = now.emittedS - hopS;
        // Fast motion averages the level over the time that it skips, so that a beat blurs and does not alias.
        int reads = (int) Scalars.clamp(Math.ceil(now.listener.speed()), 1, MAX_LEVEL_READS);
        double spanS = reads == 1 ? 0 : hopS * (2 - now.listener.detail());
        double power = 0;
        for (int read = 0; read < reads; read++) {
            double level = valueAt(noise.level(), heardS - spanS * (read + random.unit()) / reads);
            power += level * level / reads;
        }
        double level = now.gain * Math.sqrt(power);
        if (level > QUIETEST_NOISE) {
            Pan pan = Pan.to(now.reception.side());
            grain.noise(noise.colour().shifted(doppler(hop)), level, pan, 0.9 * pointShare(now), now.airHz);
        }
    }

    private void addBubbles(SoundGrain grain, int hop, BubblePart bubbles, RandomStream random) {
        HeardInstant now = at(hop);
        double loudest = bubbles.peak() * now.gain;
        if (loudest < QUIETEST_PEAK) {
            return;
        }
        double scatter = Scalars.mix(0.7, 0.05, pointShare(now));
        for (int left = grain.count(valueAt(bubbles.perSecond(), now.emittedS), random); left > 0; left--) {
            double hz = bubbles.hz() * StrictMath.pow(2.5, random.unit() + random.unit() - 1);
            double peak = loudest * random.unit() * random.unit() * Air.gainAt(hz, now.airHz);
            Pan pan = Pan.to(now.reception.side() + random.between(-scatter, scatter));
            double start = random.unit();
            double cycles = random.between(7, 24);
            if (peak > QUIETEST_PEAK) {
                grain.drop(start, hz, cycles, peak, pan);
            }
        }
    }

    private void addKnocks(SoundGrain grain, int hop, KnockPart knocks) {
        HeardInstant now = at(hop);
        double hz = knocks.hz() * doppler(hop);
        double gain = now.gain * now.listener.distinctness() * Air.gainAt(hz, now.airHz);
        double nextS = at(hop + 1).emittedS;
        double from = knocks.count().applyAsDouble(now.emittedS);
        double to = knocks.count().applyAsDouble(nextS);
        for (long knock = (long) Math.ceil(from); gain > 0 && (double) knock < to; knock++) {
            double start = ((double) knock - from) / (to - from);
            double peak = gain * valueAt(knocks.peak(), Scalars.mix(now.emittedS, nextS, start));
            if (peak > QUIETEST_PEAK) {
                grain.knock(start, hz, KNOCK_CYCLES, peak, Pan.to(now.reception.side()));
            }
        }
    }

    private double valueAt(DoubleUnaryOperator function, double emittedS) {
        return emittedS < sound.startS() || emittedS > sound.endS() ? 0 : function.applyAsDouble(emittedS);
    }

    /** Returns 0 where the source surrounds the listener, and 1 where it is a point. */
    private double pointShare(HeardInstant instant) {
        return Scalars.smoothstep(0, 4 * sound.falloff().sizeM(), instant.reception.distanceM());
    }
}
