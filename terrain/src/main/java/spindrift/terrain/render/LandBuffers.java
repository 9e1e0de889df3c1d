package spindrift.terrain.render;

import org.jspecify.annotations.Nullable;
import spindrift.core.frame.FrameSize;
import spindrift.engine.gl.Format;
import spindrift.engine.gl.GlScope;
import spindrift.engine.gl.Sampling;
import spindrift.engine.gl.Target;
import spindrift.engine.gl.Texture;
import spindrift.engine.render.OpaqueTargets;

/** The land's render targets for one image size. They are allocated when land is first visible. */
public final class LandBuffers {
    private static final int REFLECTION_DOWNSAMPLE = 3;

    /**
     * @param surfaces the G-buffer that materials.glsl describes
     * @param lit its depth holds each pixel's code, which masks the lighting of each material
     */
    record Targets(Target surfaces, Texture depth, Target lit, Target mirror, Texture mirrorDepths) {}

    private final GlScope scope;
    private final FrameSize size;
    private final Texture scratch;
    private @Nullable Targets targets;
    private @Nullable Target water;
    private @Nullable OpaqueTargets opaque;

    /** {@code scratch} holds half floats at that size. Drawing the solids may spoil it. */
    public LandBuffers(GlScope scope, FrameSize size, Texture scratch) {
        this.scratch = scratch;
        this.scope = scope;
        this.size = size;
    }

    Targets targets() {
        if (targets == null) {
            Texture depth = full(Format.DEPTH);
            int width = Math.max(size.width() / REFLECTION_DOWNSAMPLE, 1);
            int height = Math.max(size.height() / REFLECTION_DOWNSAMPLE, 1);
            Texture mirrorDepths = new Texture(scope, Format.DEPTH, width, height, Sampling.CLAMPED);
            targets = new Targets(
                    new Target(scope, full(Format.RGBA8), full(Format.RGBA8), full(Format.R32F), depth),
                    depth,
                    new Target(scope, full(Format.RGBA16F), full(Format.DEPTH)),
                    new Target(
                            scope, new Texture(scope, Format.RGBA16F, width, height, Sampling.CLAMPED), mirrorDepths),
                    mirrorDepths);
        }
        return targets;
    }

    /** Where others may add solids to the land's. */
    public OpaqueTargets opaque() {
        if (opaque == null) {
            Targets own = targets();
            opaque = new OpaqueTargets(
                    own.lit(),
                    new Target(scope, own.lit().texture(), own.surfaces().texture(2), own.depth()),
                    own.mirror(),
                    own.mirrorDepths());
        }
        return opaque;
    }

    /** Where streams are shaded. It shares the surfaces' depth. */
    Target water() {
        if (water == null) {
            water = new Target(scope, scratch, targets().depth());
        }
        return water;
    }

    private Texture full(Format format) {
        return new Texture(scope, format, size.width(), size.height(), Sampling.CLAMPED);
    }
}
