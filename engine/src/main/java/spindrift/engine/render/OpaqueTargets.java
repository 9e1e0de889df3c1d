package spindrift.engine.render;

import java.util.Optional;
import java.util.stream.Stream;
import spindrift.core.frame.FrameSize;
import spindrift.engine.gl.Blend;
import spindrift.engine.gl.Depth;
import spindrift.engine.gl.Format;
import spindrift.engine.gl.GlScope;
import spindrift.engine.gl.LazyTarget;
import spindrift.engine.gl.Scissor;
import spindrift.engine.gl.Target;
import spindrift.engine.gl.Texture;
import spindrift.engine.gl.Variants;

/**
 * The targets that opaque surfaces are drawn into before the sea, so that water can refract and reflect them. They are
 * allocated on first use.
 */
public final class OpaqueTargets {
    private static final Variants COMPOSITE = Variants.screen("engine/opaque_composite.frag");
    private static final Variants MASK = Variants.screen("engine/opaque_mask.frag");
    private static final Variants MERGE_DEPTH = Variants.screen("engine/opaque_depth.frag");

    private static final int REFLECTION_DOWNSAMPLE = 3;

    /** How far a lone foliage pixel is blended towards its neighbours. More samples need less. */
    private static final double LEAF_SMOOTHING = 0.6;

    private final Scissor whole;
    private final LazyTarget surfaces;
    private final LazyTarget colourOnly;
    private final LazyTarget reflection;
    private final Seabed openSea;
    private Seabed seabed;
    private Optional<ActorShadows> actorShadows = Optional.empty();
    private boolean reflected;
    /** The part of the surfaces that this sample has drawn. The rest is clear. */
    private Optional<Scissor> drawn = Optional.empty();

    OpaqueTargets(GlScope scope, FrameSize size) {
        whole = Scissor.whole(size);
        surfaces = new LazyTarget(scope, own -> {
            Target target = Target.of(own, size, Format.RGBA16F, Format.R32F, Format.DEPTH);
            Stream.of(target.texture(0), target.texture(1), target.depth()).forEach(Texture::unfiltered);
            return target;
        });
        colourOnly = new LazyTarget(scope, own -> new Target(own, colour()));
        int width = Math.max(size.width() / REFLECTION_DOWNSAMPLE, 1);
        int height = Math.max(size.height() / REFLECTION_DOWNSAMPLE, 1);
        reflection = new LazyTarget(scope, own -> Target.of(own, width, height, Format.RGBA16F, Format.DEPTH));
        openSea = Seabed.openSea(scope);
        seabed = openSea;
    }

    /** Returns the lit colour. An alpha of 0 marks foliage, which is smoothed. */
    public Texture colour() {
        return surfaces.get().texture(0);
    }

    /** Returns the distance from the eye, which is 0 where there is no surface. */
    public Texture ranges() {
        return surfaces.get().texture(1);
    }

    public Texture depth() {
        return surfaces.get().depth();
    }

    public void setSeabed(Seabed seabed) {
        this.seabed = seabed;
    }

    public Optional<ActorShadows> actorShadows() {
        return actorShadows;
    }

    public void setActorShadows(Optional<ActorShadows> actorShadows) {
        this.actorShadows = actorShadows;
    }

    /** Begins the planar reflection. Water reads the opaque surfaces only in a view where a feature calls this. */
    public void beginReflection() {
        if (!reflected) {
            reflection.get().clear();
            reflection.get().clearDepth();
        }
        reflected = true;
        reflection.get().begin(Blend.REPLACE, Depth.WRITE);
    }

    /** Begins blending premultiplied colour over the reflection, behind the surfaces that it already holds. */
    public void beginBlendedReflection() {
        beginReflection();
        reflection.get().begin(Blend.OVER, Depth.TEST);
    }

    /** Begins the surfaces. A shader writes colour to output 0, and range to output 1. */
    public void beginSurfaces() {
        drawWithin(whole, () -> surfaces.get().begin(Blend.REPLACE, Depth.WRITE));
    }

    /** Begins blending premultiplied colour over the surfaces that are already drawn. */
    public void beginDecals() {
        colourOnly.get().begin(Blend.OVER, Depth.IGNORE);
    }

    /** Runs passes that write these textures through their own targets, clipped to a rectangle. */
    public void drawWithin(Scissor bounds, Runnable passes) {
        drawn = Optional.of(drawn.isEmpty() ? bounds : whole);
        bounds.clip(passes);
    }

    /** Returns whether this sample has no opaque surfaces so far. */
    public boolean isEmpty() {
        return drawn.isEmpty();
    }

    /** Forgets the previous view's reflection, seabed and shadows. */
    public void resetView() {
        reflected = false;
        seabed = openSea;
        actorShadows = Optional.empty();
    }

    /** Clears what the previous sample drew. */
    public void resetSample() {
        drawn.ifPresent(bounds -> bounds.clip(() -> {
            surfaces.get().clear();
            surfaces.get().clearDepth();
        }));
        drawn = Optional.empty();
    }

    /** Returns what water reads of these targets, unless all surfaces are too distant to be reflected. */
    public Optional<Shore> shore() {
        if (!reflected) {
            return Optional.empty();
        }
        Target mirrored = reflection.get();
        return Optional.of(new Shore(seabed, colour(), ranges(), mirrored.texture(), mirrored.depth(), actorShadows));
    }

    /** Composites the surfaces into the scene, with their haze, wherever they are nearer than the sea. */
    public void composite(RenderContext context) {
        drawn.ifPresent(bounds -> bounds.clip(() -> {
            SceneBuffers buffers = context.buffers();
            buffers.mask().begin(Blend.REPLACE, Depth.OVERWRITE);
            MASK.get()
                    .set("opaqueDepths", depth())
                    .set("sceneDepths", buffers.depth())
                    .drawScreen();
            buffers.depthOnly().begin(Blend.REPLACE, Depth.WRITE);
            MERGE_DEPTH.get().set("opaqueDepths", depth()).drawScreen();
            buffers.masked().begin(Blend.REPLACE, Depth.SURFACES);
            COMPOSITE
                    .get()
                    .with(context.view())
                    .with(context.lighting())
                    .set("opaqueColour", colour())
                    .set("opaqueRanges", ranges())
                    .set("leafSmoothing", LEAF_SMOOTHING / context.settings().samples())
                    .drawScreen();
        }));
    }
}
