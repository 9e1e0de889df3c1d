package spindrift.world.source;

import spindrift.core.build.HashedCode;

/** The root of the world's pixel hash. The code that computes a state is left out, since the state's hash covers it. */
@HashedCode(with = DeviceRenderer.class)
public final class WorldPixelCode {
    private WorldPixelCode() {}
}
