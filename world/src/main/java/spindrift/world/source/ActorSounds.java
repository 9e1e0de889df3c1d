package spindrift.world.source;

import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import spindrift.actors.battle.BattleSounds;
import spindrift.actors.effect.EffectEntity;
import spindrift.actors.effect.SoundEmitter;
import spindrift.actors.entity.Actor;
import spindrift.actors.sound.Earshot;
import spindrift.actors.sound.PointSound;
import spindrift.core.build.HashedCode;
import spindrift.core.noise.Hash;
import spindrift.world.scene.WorldScene;
import spindrift.world.state.SceneActors;

/**
 * Lists the sounds of a scene's actors and effects. This code has a hash of its own, which covers every actor and
 * counts only for the sound of a film that has one. It leaves out the GPU's eroder, which no actor runs.
 */
@HashedCode(except = "spindrift.terrain.render")
final class ActorSounds {
    private ActorSounds() {}

    static Function<Earshot, List<PointSound>> of(WorldScene scene, long seed) {
        List<Actor> actors = SceneActors.of(scene, seed).actors();
        return earshot -> actors.stream()
                .flatMap(actor -> actor.soundsIn(earshot).stream())
                .toList();
    }

    /** Returns the script's effects, and those of the ships' fights that may be heard, on the world's clock. */
    static Function<Earshot, List<SoundEmitter>> effectsOf(WorldScene scene, long seed) {
        SceneActors actors = SceneActors.of(scene, seed);
        List<SoundEmitter> scripted = scene.entities().stream()
                .filter(EffectEntity.class::isInstance)
                .map(EffectEntity.class::cast)
                .map(effect -> {
                    Actor actor = actors.environment().actors().actorOf(effect);
                    return new SoundEmitter(
                            effect.kind(),
                            Hash.of(seed, effect.name()),
                            effect.startS(),
                            effect.endS(),
                            effect.size(),
                            effect.strength()::at,
                            sceneS -> actor.poseAt(sceneS).positionM());
                })
                .toList();
        return earshot -> Stream.concat(
                        scripted.stream(),
                        actors.ships().stream()
                                .flatMap(ship -> new BattleSounds(ship.viewAt(earshot.toS()), earshot).effects()))
                .map(effect -> effect.inSceneFrom(scene.start().seconds()))
                .toList();
    }
}
