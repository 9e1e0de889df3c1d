package spindrift.engine.render;

import spindrift.engine.frame.FrameSize;
import spindrift.engine.gl.Format;
import spindrift.engine.gl.GlScope;
import spindrift.engine.gl.OnDemand;
import spindrift.engine.gl.Sampling;
import spindrift.engine.gl.Target;
import spindrift.engine.gl.Texture;

/**
 * The buffers that one sample is drawn in. Both targets share the depth.
 *
 * @param surface what geometry passes leave for shading, which then runs once a pixel
 * @param radiance the shaded scene, in linear light
 * @param wakes what ships do to each pixel of sea, between its geometry and its shading
 */
public record SceneBuffers(Target surface, Target radiance, Texture depth, OnDemand wakes) {
    public static SceneBuffers create(GlScope scope, FrameSize size) {
        Texture depth = full(scope, Format.DEPTH, size).unfiltered();
        return new SceneBuffers(
                new Target(scope, full(scope, Format.RGBA32F, size), depth),
                new Target(scope, full(scope, Format.RGBA16F, size), depth),
                depth,
                new OnDemand(
                        scope,
                        own -> new Target(own, full(own, Format.RGBA16F, size), full(own, Format.RGBA16F, size))));
    }

    private static Texture full(GlScope scope, Format format, FrameSize size) {
        return new Texture(scope, format, size.width(), size.height(), Sampling.CLAMPED);
    }

    /** llvmpipe picks one mipmap level for each 2×2 pixels, so even a pixel that is not shaded must hold nothing old. */
    public void clear() {
        surface.clear();
        surface.clearDepth();
    }
}
