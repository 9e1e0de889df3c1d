package spindrift.engine.render;

import spindrift.engine.frame.FrameSize;
import spindrift.engine.gl.Format;
import spindrift.engine.gl.GlScope;
import spindrift.engine.gl.Sampling;
import spindrift.engine.gl.Target;
import spindrift.engine.gl.Texture;

/**
 * The buffers that one sample is drawn in. Both targets share the depth.
 *
 * @param surface what geometry passes leave for shading, which then runs once a pixel
 * @param radiance the shaded scene, in linear light
 */
public record SceneBuffers(Target surface, Target radiance, Texture depth) {
    public static SceneBuffers create(GlScope scope, FrameSize size) {
        Texture depth = new Texture(scope, Format.DEPTH, size.width(), size.height(), Sampling.CLAMPED);
        Texture surface = new Texture(scope, Format.RGBA32F, size.width(), size.height(), Sampling.CLAMPED);
        Texture radiance = new Texture(scope, Format.RGBA16F, size.width(), size.height(), Sampling.CLAMPED);
        return new SceneBuffers(new Target(scope, surface, depth), new Target(scope, radiance, depth), depth);
    }

    /** llvmpipe picks one mipmap level for each 2×2 pixels, so even a pixel that is not shaded must hold nothing old. */
    public void clear() {
        surface.clear();
        surface.clearDepth();
    }
}
