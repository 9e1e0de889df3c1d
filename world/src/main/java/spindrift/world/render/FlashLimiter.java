package spindrift.world.render;

import java.util.List;
import java.util.function.DoublePredicate;
import java.util.stream.DoubleStream;
import spindrift.core.frame.Frame;
import spindrift.core.frame.FrameSize;
import spindrift.core.frame.PendingFrame;
import spindrift.core.frame.Quality;
import spindrift.core.frame.RenderSettings;
import spindrift.core.math.Rgb;
import spindrift.engine.gl.GlScope;
import spindrift.engine.post.PostProcessor;
import spindrift.engine.render.FlashLevel;
import spindrift.engine.render.ViewTargets;
import spindrift.film.timeline.Grade;
import spindrift.sky.lightning.Bolt;

/**
 * Limits lightning so that it cannot white out the image, by rendering a thumbnail with and without it. Light is
 * additive, so any fraction of it can be tried without rendering again.
 */
final class FlashLimiter {
    /** The most that a flash may brighten the image. The documented cap of 1.7 allows for glints too small to meter. */
    private static final double MAX_GAIN = 1.52;

    /** The most that the bolts alone may brighten the image, which matters only at night. */
    private static final double MAX_BOLT_GAIN = 1.33;

    private static final int LONG_SIDE = 96;
    private static final int BISECTIONS = 12;
    private static final double DISPLAY_GAMMA = 2.2;

    private final ViewTargets thumbnail;
    private final PostProcessor postProcessor;

    FlashLimiter(GlScope scope, FrameSize size) {
        RenderSettings settings = RenderSettings.of(size.scaled((double) LONG_SIDE / size.longSide()), Quality.DRAFT);
        postProcessor = new PostProcessor(scope, settings);
        thumbnail = ViewTargets.create(scope, settings, postProcessor.glare());
    }

    /**
     * Returns the highest level within the cap. It is metered at the strike's peak, so that a strike still flickers.
     */
    FlashLevel limit(RenderPipeline pipeline, List<Bolt> bolts, Grade grade) {
        if (bolts.isEmpty()) {
            return FlashLevel.DARK;
        }
        double peak = 1 / bolts.get(0).strength();
        pipeline.renderThumbnail(thumbnail, new FlashLevel(peak, 0));
        float[] lit = radiance();
        pipeline.renderThumbnail(thumbnail, FlashLevel.DARK);
        float[] dark = radiance();
        pipeline.addBolts(thumbnail, peak);
        float[] boltsOnly = plus(radiance(), dark, -1);
        float[] flashOnly = plus(lit, dark, -1);

        double unlit = displayedLight(dark, grade);
        double boltShare = greatest(1, share -> byBolts(dark, unlit, boltsOnly, share, grade) <= MAX_BOLT_GAIN * unlit);
        double limit = MAX_GAIN * unlit - (byBolts(dark, unlit, boltsOnly, boltShare, grade) - unlit);
        double inScene = Math.min(1, (MAX_GAIN - 1) * total(dark) / Math.max(total(flashOnly), Double.MIN_NORMAL));
        return new FlashLevel(
                greatest(inScene, share -> displayedLight(plus(dark, flashOnly, share), grade) <= limit), boltShare);
    }

    /**
     * Returns a bound on the displayed light with a fraction of the bolts. The frame draws them thinner and brighter
     * than the thumbnail does, which makes a faint line show more and a bright one less.
     */
    private double byBolts(float[] dark, double unlit, float[] boltsOnly, double share, Grade grade) {
        DoubleStream gains = DoubleStream.of(1, 4, 16)
                .map(thinner -> (displayedLight(plus(dark, boltsOnly, thinner * share), grade) - unlit) / thinner);
        return unlit + gains.max().orElseThrow();
    }

    /** Returns the greatest allowed value. It bisects geometrically, since the answer may be very small. */
    private static double greatest(double most, DoublePredicate allowed) {
        if (allowed.test(most)) {
            return most;
        }
        double low = 1e-6 * most;
        double high = most;
        for (int i = 0; i < BISECTIONS; i++) {
            double middle = Math.sqrt(low * high);
            if (allowed.test(middle)) {
                low = middle;
            } else {
                high = middle;
            }
        }
        return low;
    }

    /** Returns the thumbnail's radiance. NaN and infinity count as black, or they would set the whole frame's flash. */
    private float[] radiance() {
        float[] rgba = thumbnail.buffers().radiance().texture().download();
        for (int i = 0; i < rgba.length; i++) {
            rgba[i] = Float.isFinite(rgba[i]) ? rgba[i] : 0;
        }
        return rgba;
    }

    private static float[] plus(float[] first, float[] second, double share) {
        float[] sum = new float[first.length];
        for (int i = 0; i < sum.length; i++) {
            sum[i] = (float) (first[i] + share * second[i]);
        }
        return sum;
    }

    private static double total(float[] rgba) {
        double sum = 0;
        for (int i = 0; i < rgba.length; i += 4) {
            sum += new Rgb(rgba[i], rgba[i + 1], rgba[i + 2]).luminance();
        }
        return sum;
    }

    /** Returns the total light that a display emits for a thumbnail's radiance. */
    private double displayedLight(float[] radiance, Grade grade) {
        thumbnail.buffers().radiance().texture().upload(radiance);
        postProcessor.add(thumbnail.buffers(), 1);
        PendingFrame frame = postProcessor.finishFrame(grade.exposureStops(), grade.colour(), 1, () -> {});
        byte[] rgb = frame.await().rgb();
        double sum = 0;
        for (int i = 0; i < rgb.length; i += Frame.CHANNELS) {
            Rgb pixel = new Rgb(rgb[i] & 0xFF, rgb[i + 1] & 0xFF, rgb[i + 2] & 0xFF);
            sum += StrictMath.pow(pixel.luminance(), DISPLAY_GAMMA);
        }
        return sum;
    }
}
