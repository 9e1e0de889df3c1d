package spindrift.engine.post;

import static spindrift.engine.math.Scalars.fract;

import java.util.EnumMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import spindrift.engine.camera.CameraPose;
import spindrift.engine.camera.Glimpse;
import spindrift.engine.frame.FrameSize;
import spindrift.engine.frame.Pass;
import spindrift.engine.frame.PendingFrame;
import spindrift.engine.frame.Quality;
import spindrift.engine.frame.RenderSettings;
import spindrift.engine.gl.Blend;
import spindrift.engine.gl.Depth;
import spindrift.engine.gl.Format;
import spindrift.engine.gl.GlScope;
import spindrift.engine.gl.OnDemand;
import spindrift.engine.gl.Program;
import spindrift.engine.gl.Readback;
import spindrift.engine.gl.Sampling;
import spindrift.engine.gl.Target;
import spindrift.engine.gl.Texture;
import spindrift.engine.gl.Uniforms;
import spindrift.engine.gl.Variants;
import spindrift.engine.grade.Treatment;
import spindrift.engine.math.Vec2;
import spindrift.engine.render.SceneBuffers;

/** Accumulates a frame's shaded samples, and post-processes them into the final image and its AOVs. */
public final class Developer {
    /** A frame's radiance so far, and the edge-smoothing variant that has yet to be applied to it. */
    private record Gathered(Texture radiance, Texture depth, String smoothing) implements Uniforms {
        @Override
        public void applyTo(Program program) {
            program.set("radiance", radiance).set("depth", depth);
        }
    }

    private final GlScope scope;
    private final FrameSize size;
    private final Variants accumulate;
    private final String smoothing;
    private final Variants tonemap;
    private final Variants linear;
    private final Variants depth;
    private final Variants nv12;
    private final Bloom bloom;
    private final NonFiniteFill nonFinite;
    private final LutTextures luts;
    private final Target picture;
    private final Map<Pass, Target> passes = new EnumMap<>(Pass.class);
    private final OnDemand sum;
    private final Readback readback;
    private @Nullable Gathered gathered;

    public Developer(GlScope scope, RenderSettings settings) {
        this.scope = scope;
        size = settings.size();
        // Four jittered samples smooth an edge as well as the filter does, and without guessing its shape.
        boolean smoothEdges = settings.quality() != Quality.DRAFT && settings.samples() < 4;
        smoothing = smoothEdges ? "SMOOTH_EDGES" : Program.PLAIN;
        accumulate = Variants.screen(scope, "engine/accumulate.frag");
        tonemap = Variants.screen(scope, "engine/tonemap.frag");
        linear = Variants.screen(scope, "engine/linear.frag");
        depth = Variants.screen(scope, "engine/distance.frag");
        nv12 = Variants.screen(scope, "engine/nv12.frag");
        bloom = new Bloom(scope, size);
        nonFinite = new NonFiniteFill(scope, size);
        luts = new LutTextures(scope);
        picture = target(Format.RGBA8, size);
        settings.passes().forEach(pass -> passes.put(pass, target(Readback.formatOf(pass), pass.size(size))));
        sum = new OnDemand(scope, own -> Target.of(own, Format.RGBA32F, size.width(), size.height(), Sampling.CLAMPED));
        readback = new Readback(scope, size, settings.passes());
    }

    private Target target(Format format, FrameSize own) {
        return Target.of(scope, format, own.width(), own.height(), Sampling.CLAMPED);
    }

    /** Returns a sample's offset from its pixel's centre, in pixels. */
    public static Vec2 jitterPx(int sample, int samples) {
        // A Fibonacci lattice: even columns, and rows a golden ratio apart. Both have a mean close to 0.
        double golden = (Math.sqrt(5) - 1) / 2;
        double across = fract(0.5 + (sample - (samples - 1) / 2.0) * golden) - 0.5;
        return new Vec2(across, (sample + 0.5) / samples - 0.5);
    }

    /**
     * Adds a shaded sample, after filling its NaN and infinite pixels. A frame's weights are positive and sum to 1. A
     * sample of weight 1 is not copied, so its buffers must stay unchanged until the frame is finished.
     */
    public void add(SceneBuffers scene, double weight) {
        if (weight == 1) {
            sum.release();
            nonFinite.repair(scene.radiance().texture());
            gathered = new Gathered(scene.radiance().texture(), scene.depth(), smoothing);
        } else {
            add(scene, weight, accumulate.get(smoothing));
        }
    }

    /** Adds a shaded sample, with defocus blur if the camera has an aperture. */
    public void add(SceneBuffers scene, double weight, CameraPose camera) {
        Glimpse glimpse = camera.glimpse();
        if (glimpse.spreadM() == 0) {
            add(scene, weight);
            return;
        }
        add(
                scene,
                weight,
                accumulate
                        .get("DEFOCUS")
                        .set("spread", glimpse.spreadM() * size.width() / (2 * camera.tanHalfWidth()))
                        .set("focus", glimpse.focusM())
                        .set("turn", (double) glimpse.index()));
    }

    private void add(SceneBuffers scene, double weight, Program program) {
        nonFinite.repair(scene.radiance().texture());
        sum.get().begin(gathered == null ? Blend.REPLACE : Blend.ADD, Depth.IGNORE);
        gathered = new Gathered(sum.get().texture(), scene.depth(), Program.PLAIN);
        program.set("radiance", scene.radiance().texture())
                .set("depth", scene.depth())
                .set("weight", weight)
                .drawScreen();
    }

    /** Stores one shaded sample's depth and normals, if they were asked for. {@code normals} fills its target. */
    public void keepGeometry(SceneBuffers scene, Consumer<Target> normals) {
        pass(Pass.DEPTH).ifPresent(target -> target.fill(depth.get().set("depth", scene.depth())));
        pass(Pass.NORMAL).ifPresent(normals.andThen(target -> nonFinite.repairNormals(target.texture())));
    }

    private Optional<Target> pass(Pass pass) {
        return Optional.ofNullable(passes.get(pass));
    }

    /** Returns a small target for god rays and lens flare. It is empty when a frame begins. */
    public Target glare() {
        return bloom.glare();
    }

    /** Finishes a frame that has no grade but its exposure. */
    public PendingFrame develop(double exposureStops) {
        return develop(exposureStops, Treatment.NONE, 1, () -> {});
    }

    /**
     * Finishes the frame, and starts its readback.
     *
     * @param fade multiplies the finished signal
     * @param overlay draws premultiplied colours over each display-encoded image, which is the current target
     */
    public PendingFrame develop(double exposureStops, Treatment treatment, double fade, Runnable overlay) {
        Gathered light = Objects.requireNonNull(gathered, "A frame has a sample");
        gathered = null;
        nonFinite.repair(bloom.glare().texture());
        Texture glow = bloom.of(light.radiance);
        Grading grading = new Grading(treatment, fade, size);
        Uniforms inputs = grading.and(luts.load(treatment.luts()))
                .and(light)
                .and(program -> program.set("glow", glow)
                        .set("bloom", Bloom.SHARE)
                        .set("exposure", StrictMath.pow(2, exposureStops)));
        // Each output has its own draw, so that asking for one cannot change the bits of another.
        show(picture, tonemap.get(light.smoothing, grading.variant()).with(inputs), overlay);
        pass(Pass.DEEP)
                .ifPresent(deep -> show(
                        deep,
                        tonemap.get("DEEP", light.smoothing, grading.variant()).with(inputs),
                        overlay));
        pass(Pass.LINEAR)
                .ifPresent(target -> target.fill(
                        linear.get(light.smoothing, grading.balanceVariant()).with(inputs)));
        pass(Pass.LUMA).ifPresent(plane -> plane.fill(nv12.get().set("picture", picture.texture())));
        pass(Pass.CHROMA).ifPresent(plane -> plane.fill(nv12.get("CHROMA").set("picture", picture.texture())));
        PendingFrame frame = readback.start(picture.texture(), passes, nonFinite.first());
        nonFinite.reset();
        return frame;
    }

    private static void show(Target target, Program program, Runnable overlay) {
        target.fill(program);
        target.begin(Blend.OVER, Depth.IGNORE);
        overlay.run();
    }
}
