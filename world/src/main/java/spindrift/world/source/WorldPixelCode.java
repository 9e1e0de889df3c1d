package spindrift.world.source;

import spindrift.core.build.HashedCode;

/**
 * The root of the world's pixel hash: the renderer, and so every implementation of {@code ModelId}. Code that computes
 * a state is left out, since the state's hash covers its result. The exceptions are types that the renderer never
 * calls. Without them, a model declared in its entity's file would bring in every other entity and actor.
 */
@HashedCode(
        with = DeviceRenderer.class,
        except = {
            "spindrift.actors.entity.Entity",
            "spindrift.actors.entity.Actor",
            "spindrift.actors.entity.ActorEnvironment",
            "spindrift.actors.entity.Continuation"
        })
public final class WorldPixelCode {
    private WorldPixelCode() {}
}
