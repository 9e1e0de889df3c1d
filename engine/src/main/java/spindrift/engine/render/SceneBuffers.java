package spindrift.engine.render;

import spindrift.core.frame.FrameSize;
import spindrift.engine.gl.Format;
import spindrift.engine.gl.GlScope;
import spindrift.engine.gl.LazyTarget;
import spindrift.engine.gl.Sampling;
import spindrift.engine.gl.Target;
import spindrift.engine.gl.Texture;

/**
 * The buffers that one sample is drawn into. The first two targets share the depth texture.
 *
 * @param surface the sea's G-buffer, which is shaded once per pixel
 * @param radiance the shaded scene, in linear light
 * @param wakes the wakes' waves and foam at each pixel of sea, read by its shading
 */
public record SceneBuffers(Target surface, Target radiance, Texture depth, LazyTarget wakes) {
    public static SceneBuffers create(GlScope scope, FrameSize size) {
        Texture depth = full(scope, Format.DEPTH, size).unfiltered();
        return new SceneBuffers(
                new Target(scope, full(scope, Format.RGBA32F, size), depth),
                new Target(scope, full(scope, Format.RGBA16F, size), depth),
                depth,
                new LazyTarget(
                        scope,
                        own -> new Target(own, full(own, Format.RGBA16F, size), full(own, Format.RGBA16F, size))));
    }

    private static Texture full(GlScope scope, Format format, FrameSize size) {
        return new Texture(scope, format, size.width(), size.height(), Sampling.CLAMPED);
    }

    /** Clears the G-buffer. llvmpipe picks one mipmap level per 2×2 pixels, so unshaded pixels must be clear too. */
    public void clear() {
        surface.clear();
        surface.clearDepth();
    }
}
