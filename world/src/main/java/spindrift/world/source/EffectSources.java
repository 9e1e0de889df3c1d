package spindrift.world.source;

import java.util.List;
import spindrift.actors.effect.EffectEntity;
import spindrift.actors.entity.Actor;
import spindrift.core.build.HashedCode;
import spindrift.core.noise.Hash;
import spindrift.world.scene.WorldScene;
import spindrift.world.sound.SoundEmitter;
import spindrift.world.state.SceneActors;

/**
 * Lists a scene's effects as sound sources. An effect may be carried by any actor, so this code has a hash of its own,
 * which covers the actors and counts only for the sound of a film that has an effect.
 */
@HashedCode
final class EffectSources {
    private EffectSources() {}

    static boolean anyIn(WorldScene scene) {
        return scene.entities().stream().anyMatch(EffectEntity.class::isInstance);
    }

    static List<SoundEmitter> of(WorldScene scene, long seed) {
        double sceneStartS = scene.start().seconds();
        return scene.entities().stream()
                .filter(EffectEntity.class::isInstance)
                .map(EffectEntity.class::cast)
                .map(effect -> {
                    Actor actor =
                            SceneActors.of(scene, seed).environment().actors().actorOf(effect);
                    return new SoundEmitter(
                            effect.kind(),
                            Hash.of(seed, effect.name()),
                            sceneStartS + effect.startS(),
                            sceneStartS + effect.endS(),
                            effect.size(),
                            worldS -> effect.strength().at(worldS - sceneStartS),
                            worldS -> actor.poseAt(worldS - sceneStartS).positionM());
                })
                .toList();
    }
}
