package spindrift.world.render;

import spindrift.engine.frame.Frame;
import spindrift.engine.frame.FrameSize;
import spindrift.engine.frame.Quality;
import spindrift.engine.frame.RenderSettings;
import spindrift.engine.gl.GlScope;
import spindrift.engine.math.Rgb;
import spindrift.engine.math.Scalars;
import spindrift.engine.post.Developer;
import spindrift.world.state.Grade;

/** Keeps lightning from whiting a picture out, by filming a thumbnail with and without its flash. */
final class FlashMeter {
    /** The promised cap is 1.7. The rest is left for the bolt itself, and for glints too small for the thumbnail. */
    private static final double BRIGHTEST = 1.42;

    private static final int LONG_SIDE = 96;
    private static final int HALVINGS = 12;
    private static final double DISPLAY_GAMMA = 2.2;

    private final Canvas thumbnail;
    private final Developer developer;

    FlashMeter(GlScope scope, FrameSize size) {
        double scale = (double) LONG_SIDE / Math.max(size.width(), size.height());
        FrameSize small = new FrameSize((int) Math.ceil(size.width() * scale), (int) Math.ceil(size.height() * scale));
        thumbnail = Canvas.create(scope, RenderSettings.of(small, Quality.DRAFT));
        developer = new Developer(scope, thumbnail.settings());
    }

    /** The share of a full flash that keeps both the scene's light and the finished picture's within the cap. */
    double allowance(Stage stage, Grade grade) {
        if (stage.sample().bolts().isEmpty()) {
            return 0;
        }
        float[] dark = radiance(stage, 0);
        float[] lit = radiance(stage, 1);
        double high =
                Math.min(1, (BRIGHTEST - 1) * total(dark) / Math.max(total(lit) - total(dark), Double.MIN_NORMAL));
        double limit = BRIGHTEST * shown(dark, lit, 0, grade);
        double low = 0;
        for (int i = 0; i < HALVINGS; i++) {
            double middle = (low + high) / 2;
            if (shown(dark, lit, middle, grade) > limit) {
                high = middle;
            } else {
                low = middle;
            }
        }
        return low;
    }

    private float[] radiance(Stage stage, double flash) {
        stage.withoutBolts().film(thumbnail, flash, () -> {});
        return thumbnail.buffers().radiance().texture().download();
    }

    private static double total(float[] rgba) {
        double sum = 0;
        for (int i = 0; i < rgba.length; i += 4) {
            sum += new Rgb(rgba[i], rgba[i + 1], rgba[i + 2]).luminance();
        }
        return sum;
    }

    /** The light that a display gives for a share of the flash. Light adds, so the scene need not be filmed again. */
    private double shown(float[] dark, float[] lit, double share, Grade grade) {
        float[] mixed = new float[dark.length];
        for (int i = 0; i < mixed.length; i++) {
            mixed[i] = (float) Scalars.mix(dark[i], lit[i], share);
        }
        thumbnail.buffers().radiance().texture().upload(mixed);
        developer.add(thumbnail.buffers(), 1);
        byte[] rgb = developer.develop(grade.exposureStops()).await().rgb();
        double sum = 0;
        for (int i = 0; i < rgb.length; i += Frame.CHANNELS) {
            sum += StrictMath.pow(
                    new Rgb(rgb[i] & 0xFF, rgb[i + 1] & 0xFF, rgb[i + 2] & 0xFF).luminance(), DISPLAY_GAMMA);
        }
        return sum;
    }
}
