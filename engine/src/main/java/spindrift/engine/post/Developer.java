package spindrift.engine.post;

import static spindrift.engine.math.Scalars.fract;

import java.util.List;
import spindrift.engine.frame.FrameSize;
import spindrift.engine.frame.PendingFrame;
import spindrift.engine.frame.Quality;
import spindrift.engine.frame.RenderSettings;
import spindrift.engine.gl.Blend;
import spindrift.engine.gl.Depth;
import spindrift.engine.gl.Format;
import spindrift.engine.gl.GlScope;
import spindrift.engine.gl.Program;
import spindrift.engine.gl.Readback;
import spindrift.engine.gl.Sampling;
import spindrift.engine.gl.Target;
import spindrift.engine.gl.Texture;
import spindrift.engine.math.Vec2;
import spindrift.engine.render.SceneBuffers;

/** Gathers a frame's shaded samples and develops them into a picture. */
public final class Developer {
    private final Program accumulate;
    private final Program tonemap;
    private final Bloom bloom;
    private final Target sum;
    private final Target picture;
    private final List<Readback> readbacks;
    private boolean empty = true;
    private int turn;

    public Developer(GlScope scope, RenderSettings settings) {
        FrameSize size = settings.size();
        // Four jittered samples smooth an edge as well as the filter does, and without guessing its shape.
        boolean smoothEdges = settings.quality() != Quality.DRAFT && settings.samples() < 4;
        accumulate = Program.screen(scope, smoothEdges ? "SMOOTH_EDGES" : Program.PLAIN, "engine/accumulate.frag");
        tonemap = Program.screen(scope, Program.PLAIN, "engine/tonemap.frag");
        bloom = new Bloom(scope, size);
        Format sumFormat = settings.samples() > 1 ? Format.RGBA32F : Format.RGBA16F;
        sum = Target.of(scope, sumFormat, size.width(), size.height(), Sampling.CLAMPED);
        picture = Target.of(scope, Format.RGBA8, size.width(), size.height(), Sampling.CLAMPED);
        readbacks = List.of(new Readback(scope, size), new Readback(scope, size));
    }

    /** The offset of one of a pixel's samples from its centre, in pixels. */
    public static Vec2 jitterPx(int sample, int samples) {
        // A Fibonacci lattice: even columns, and rows a golden ratio apart. Both have a mean close to 0.
        double golden = (Math.sqrt(5) - 1) / 2;
        double across = fract(0.5 + (sample - (samples - 1) / 2.0) * golden) - 0.5;
        return new Vec2(across, (sample + 0.5) / samples - 0.5);
    }

    /** Adds a shaded sample. A frame's weights sum to 1. */
    public void add(SceneBuffers scene, double weight) {
        sum.begin(empty ? Blend.REPLACE : Blend.ADD, Depth.IGNORE);
        accumulate
                .set("radiance", scene.radiance().texture())
                .set("depth", scene.depth())
                .set("weight", weight)
                .drawScreen();
        empty = false;
    }

    /** A small target for soft light that lies over the whole frame. It is empty when a frame begins. */
    public Target glare() {
        return bloom.glare();
    }

    /** Ends the frame, and starts copying it off the device. */
    public PendingFrame develop(double exposureStops) {
        Texture glow = bloom.of(sum.texture());
        picture.fill(tonemap.set("radiance", sum.texture())
                .set("glow", glow)
                .set("bloom", Bloom.SHARE)
                .set("exposure", StrictMath.pow(2, exposureStops)));
        empty = true;
        turn = 1 - turn;
        return readbacks.get(turn).start(picture.texture());
    }
}
