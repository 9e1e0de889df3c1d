package spindrift.world.source;

import spindrift.actors.EntityTypes;
import spindrift.core.build.HashedCode;

/**
 * The root of the world's pixel hash: the renderer, and the entities, whose model builders it runs. Other code that
 * computes a state is left out, since the state's hash covers its result.
 */
@HashedCode(
        with = {DeviceRenderer.class, EntityTypes.class},
        except = "spindrift.world.state.SceneEnvironment")
public final class WorldPixelCode {
    private WorldPixelCode() {}
}
