package spindrift.sky.render;

import spindrift.core.cache.BakeCache;
import spindrift.core.math.Vec3;
import spindrift.core.time.Clocks;
import spindrift.engine.gl.GlScope;
import spindrift.sky.state.SkyState;

/** Draws the sky and its weather, and computes the lighting of every surface. */
public final class SkyRenderer {
    private final SkyResources resources;

    public SkyRenderer(GlScope scope, BakeCache cache) {
        resources = new SkyResources(scope, cache);
    }

    /** Prepares the sky for an eye at a world position. The result is valid until the next call. */
    public PreparedSky prepare(long seed, Clocks clocks, SkyState sky, Vec3 eyeM) {
        return new PreparedSky(resources, seed, clocks, sky, eyeM);
    }
}
