package spindrift.sky.render;

import spindrift.engine.cache.BakeCache;
import spindrift.engine.gl.GlScope;
import spindrift.engine.math.Vec3;
import spindrift.engine.time.Clocks;
import spindrift.sky.state.Sky;

/** Draws the sky and its weather, and computes the lighting of every surface. */
public final class SkyRenderer {
    private final SkyParts parts;

    public SkyRenderer(GlScope scope, BakeCache cache) {
        parts = new SkyParts(scope, cache);
    }

    /** Prepares the sky for an eye at a world position. The result is valid until the next call. */
    public SkyInstant prepare(long seed, Clocks clocks, Sky sky, Vec3 eyeM) {
        return new SkyInstant(parts, seed, clocks, sky, eyeM);
    }
}
