package spindrift.sky.render;

import org.jspecify.annotations.Nullable;
import spindrift.core.math.Scalars;
import spindrift.core.math.Tiling;
import spindrift.core.math.Vec2;
import spindrift.engine.gl.Format;
import spindrift.engine.gl.GlScope;
import spindrift.engine.gl.Sampling;
import spindrift.engine.gl.Texture;
import spindrift.engine.gl.Uniforms;
import spindrift.sky.weather.Fog;

/** The fog around the eye: the uniforms of fog.glsl. Its texels drift with the banks, so edges do not crawl. */
final class FogMap {
    private static final int TEXELS = 160;
    private static final double TEXEL_M = 100;

    /** The periods of the noises that break up the banks' edges. */
    private static final double BILLOW_M = 1300;

    private static final double WISP_M = 260;

    /** The time in which that noise rises by one period. */
    private static final double WISP_SCROLL_S = 420;

    /** The noise that the texture holds. It changes only when the eye crosses into another texel. */
    private record FogPlace(long seed, Vec2 cornerM) {}

    private final Texture noise;
    private @Nullable FogPlace uploaded;

    FogMap(GlScope scope) {
        noise = new Texture(scope, Format.RGBA16F, TEXELS, TEXELS, Sampling.CLAMPED);
    }

    /** Updates the map, and returns uniforms that are valid until the next call. */
    Uniforms update(Fog fog, Vec2 eyeM, double skyS) {
        Vec2 driftingM = eyeM.minus(fog.driftM());
        Vec2 cornerM = new Vec2(Math.floor(driftingM.x() / TEXEL_M), Math.floor(driftingM.z() / TEXEL_M))
                .minus(new Vec2(TEXELS / 2.0, TEXELS / 2.0))
                .times(TEXEL_M);
        FogPlace wanted = new FogPlace(fog.seed(), cornerM);
        if (fog.strength() > 0 && !wanted.equals(uploaded)) {
            uploaded = wanted;
            float[] rgba = new float[4 * TEXELS * TEXELS];
            for (int texel = 0; texel < TEXELS * TEXELS; texel++) {
                Vec2 place = new Vec2(texel % TEXELS + 0.5, Math.floorDiv(texel, TEXELS) + 0.5);
                rgba[4 * texel] = (float) fog.noiseAt(cornerM.plus(place.times(TEXEL_M)));
            }
            noise.upload(rgba);
        }
        return program -> program.declaredBy("sky/fog.frag")
                .set("fogNoise", noise)
                .set("fogTiling", Tiling.square(driftingM.minus(cornerM), TEXELS * TEXEL_M))
                .set("billowTiling", new Tiling(driftingM, Vec2.ofBearing(23), BILLOW_M, BILLOW_M))
                .set("wispTiling", new Tiling(driftingM, Vec2.ofBearing(71), WISP_M, WISP_M))
                .set("wispScroll", Scalars.fract(skyS / WISP_SCROLL_S))
                .set("fogThreshold", fog.threshold())
                .set("fogEdge", Fog.EDGE)
                .set("fogDensity", fog.densityPerM())
                .set("fogMist", fog.mistFraction())
                .set("fogHeight", fog.heightM());
    }
}
