package spindrift.world.sound;

import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import spindrift.actors.effect.SoundEmitter;
import spindrift.actors.sound.Earshot;
import spindrift.actors.sound.PointSound;
import spindrift.actors.sound.SoundMedium;
import spindrift.actors.sound.SoundPart;
import spindrift.actors.sound.SoundPart.TonePart;
import spindrift.core.math.Vec3;
import spindrift.film.sound.StereoBuffer;
import spindrift.terrain.island.Island;
import spindrift.world.state.SurroundingsSampler;

/**
 * The sounds of effects, actors and islands through 0.68 s of a shot. Sources are looked up and followed once for each block,
 * and no block depends on another.
 */
final class SoundBlock {
    static final int HOPS = 32;

    /** The longest that a point's sound can be on its way. */
    private static final double MAX_DELAY_S = Stream.of(SoundMedium.values())
            .mapToDouble(medium -> medium.maxRangeM() / medium.soundMps())
            .max()
            .orElseThrow();

    private final List<EffectSound> effects;
    private final List<HeardSound> sounds;
    private final List<SurfSound> shores;
    private final StereoBuffer tones = new StereoBuffer(HOPS * SoundGrain.HOP);

    /** {@code listeners} has one for the start of each hop, and one for the end of the last. */
    SoundBlock(
            List<AudioListener> listeners,
            SurroundingsSampler sampler,
            Function<Earshot, List<SoundEmitter>> emitters,
            Function<Earshot, List<PointSound>> actorSounds) {
        double sceneStartS = sampler.sceneStart().seconds();
        Vec3 eyeM = listeners.get(0).eyeM();
        Earshot earshot = new Earshot(
                listeners.get(0).actionS() - sceneStartS - MAX_DELAY_S,
                listeners.get(HOPS).actionS() - sceneStartS,
                eyeM,
                listeners.stream()
                        .mapToDouble(at -> at.eyeM().distanceTo(eyeM))
                        .max()
                        .orElseThrow());
        effects = emitters.apply(earshot).stream().map(EffectSound::new).toList();
        List<Island> islands = sampler.islandsAround(eyeM.flat());
        shores = islands.stream()
                .flatMap(island -> SurfSound.of(island, earshot, listeners).stream())
                .toList();
        sounds = Stream.concat(
                        actorSounds.apply(earshot).stream(),
                        islands.stream().flatMap(island -> StreamSound.of(island, earshot).stream()))
                .flatMap(sound -> HeardSound.of(sound, listeners, sceneStartS).stream())
                .toList();
        for (HeardSound sound : sounds) {
            for (SoundPart part : sound.parts()) {
                if (part instanceof TonePart tone) {
                    new ToneSynthesiser(sound, tone).addTo(tones);
                }
            }
        }
    }

    List<EffectSound> effects() {
        return effects;
    }

    /** Adds the sounds of one of its hops to that hop's grain. */
    void addTo(SoundGrain grain, int hop) {
        shores.forEach(shore -> shore.addTo(grain, hop));
        sounds.forEach(sound -> sound.addTo(grain, hop));
        grain.addHop(tones, hop * SoundGrain.HOP);
    }
}
