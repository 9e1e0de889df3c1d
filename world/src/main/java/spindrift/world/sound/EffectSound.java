package spindrift.world.sound;

import com.google.common.base.Suppliers;
import java.util.function.DoubleFunction;
import java.util.function.Supplier;
import spindrift.actors.effect.SoundEmitter;
import spindrift.actors.sound.NoiseColour;
import spindrift.actors.sound.SmoothNoise;
import spindrift.core.math.Scalars;
import spindrift.core.math.Vec3;
import spindrift.core.noise.Hash;
import spindrift.core.noise.RandomStream;
import spindrift.film.sound.Pan;

/**
 * Synthesises the sound of one effect. The listener hears what it emitted one travel time ago, from where it then was.
 * Distance lowers the level and the air removes the treble. A larger effect is louder, lower and longer.
 */
final class EffectSound {
    /** The greatest audible distance. The sound fades out over its last third. */
    private static final double MAX_DISTANCE_M = 20_000;

    private static final double INAUDIBLE = 1e-3;

    /** The longest that any sound lasts after its burst or its end, at size 1. */
    private static final double TAIL_S = 12;

    /** The time in which a steady sound starts, and in which it dies away after its end. */
    private static final double ATTACK_S = 0.12;

    private static final double RELEASE_S = 0.9;

    private final SoundEmitter source;
    private final EffectVoice voice;
    private final double timeScale;

    /** A burst sounds from where it began. */
    private final Supplier<Vec3> burstM;

    EffectSound(SoundEmitter source) {
        this.source = source;
        voice = EffectVoice.of(source.kind());
        timeScale = Math.sqrt(source.size());
        burstM = Suppliers.memoize(() -> source.positionM().apply(source.startS()))::get;
    }

    /** Adds this sound to a grain. {@code next} is the listener one hop later. */
    void addTo(SoundGrain grain, AudioListener next) {
        double lastS = (source.kind().isBurst() ? source.startS() : source.endS()) + TAIL_S * timeScale;
        if (next.actionS() < source.startS() || grain.listener().actionS() > lastS + MAX_DISTANCE_M / Air.SOUND_MPS) {
            return;
        }
        Reception now = receptionAt(grain.listener());
        double strength = source.strength().applyAsDouble(source.kind().isBurst() ? source.startS() : now.emittedS());
        double gain = strength
                * Math.min(Math.sqrt(timeScale), 1.5)
                * Scalars.smoothstep(MAX_DISTANCE_M, MAX_DISTANCE_M / 1.5, now.distanceM())
                / (1 + now.distanceM() / (voice.halvingM() * timeScale));
        if (gain < INAUDIBLE || now.emittedS() > lastS) {
            return;
        }
        double hopS = receptionAt(next).emittedS() - now.emittedS();
        double ageS = now.emittedS() - source.startS();
        if (voice.shockPeak() > 0 && ageS <= 0 && ageS + hopS > 0) {
            grain.shock(
                    -ageS / hopS, voice.shockS() * timeScale, riseS(now), gain * voice.shockPeak(), Pan.to(now.side()));
        }
        // A grain's noise begins a hop early, and none may come before the sound arrives.
        double heardS = now.emittedS() - Math.abs(hopS);
        voice.layers().forEach(layer -> addLayer(grain, layer, now, heardS, gain));
    }

    private Reception receptionAt(AudioListener listener) {
        DoubleFunction<Vec3> positionM = source.kind().isBurst() ? timeS -> burstM.get() : source.positionM();
        return Reception.of(listener, positionM, Air.SOUND_MPS, source.size());
    }

    private static double riseS(Reception reception) {
        return 0.5 / Air.cutHz(reception.distanceM());
    }

    private void addLayer(SoundGrain grain, EffectVoice.VoiceLayer layer, Reception now, double heardS, double gain) {
        double envelope = source.kind().isBurst()
                ? layer.envelope().at((heardS - source.startS()) / timeScale)
                : Scalars.smoothstep(0, ATTACK_S, heardS - source.startS())
                        * Scalars.smoothstep(RELEASE_S * timeScale, 0, heardS - source.endS());
        if (gain * envelope < INAUDIBLE / 10) {
            return;
        }
        long seed = Hash.of(source.seed(), voice.layers().indexOf(layer));
        double flutter = SmoothNoise.gain(
                seed,
                heardS,
                layer.flutterS() * timeScale,
                layer.flutterDb() * grain.listener().detail());
        double lowered = 1 / Math.sqrt(timeScale);
        double airHz = Air.cutHz(now.distanceM());
        NoiseColour own = layer.colour();
        NoiseColour colour = new NoiseColour(
                Math.max(own.lowHz() * lowered, 28), own.kneeHz() * lowered, Math.min(own.cutHz() * lowered, airHz));
        // Noise is scaled to its level whatever its colour, so a layer that lies above the cut-off is also turned down.
        double passed = 1 / (1 + colour.kneeHz() * colour.kneeHz() / (airHz * airHz));
        double level = gain * envelope * passed;
        // A source that fills the view is heard from all round it.
        double coherence = layer.coherence() * Scalars.smoothstep(0, 4 * source.size(), now.distanceM());
        grain.noise(colour, level * layer.level() * flutter, Pan.to(now.side()), coherence);

        EffectVoice.Ticks ticks = layer.ticks();
        RandomStream random = grain.random("effect " + seed);
        for (int left = grain.count(ticks.perSecond() * envelope * flutter, random); left > 0; left--) {
            // Faint ticks outnumber loud ones.
            double size = random.unit() * random.unit() * random.unit();
            double peak = ticks.peak() * size * gain * passed;
            Pan pan = Pan.to(now.side() + random.between(-0.12, 0.12));
            if (ticks.wet()) {
                grain.drop(
                        random.unit(),
                        lowered * 500 * StrictMath.pow(5, random.unit()),
                        random.between(5, 16),
                        peak,
                        pan);
            } else {
                grain.shock(random.unit(), 0.0002 + 0.002 * size + 2 * riseS(now), riseS(now), peak, pan);
            }
        }
    }
}
