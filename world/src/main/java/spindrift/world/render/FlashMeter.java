package spindrift.world.render;

import spindrift.engine.frame.FrameSize;
import spindrift.engine.frame.Quality;
import spindrift.engine.frame.RenderSettings;
import spindrift.engine.gl.GlScope;
import spindrift.engine.math.Rgb;

/** Keeps lightning from whiting a picture out, by filming a thumbnail with and without it. */
final class FlashMeter {
    /** The promised cap is 1.7. The rest is a margin for the thumbnail's error and for the tone curve's steep toe. */
    private static final double BRIGHTEST = 1.45;

    private static final int LONG_SIDE = 96;

    private final Canvas thumbnail;

    FlashMeter(GlScope scope, FrameSize size) {
        double scale = (double) LONG_SIDE / Math.max(size.width(), size.height());
        FrameSize small = new FrameSize((int) Math.ceil(size.width() * scale), (int) Math.ceil(size.height() * scale));
        thumbnail = Canvas.create(scope, RenderSettings.of(small, Quality.DRAFT));
    }

    /** The share of a full flash that the scene can take. */
    double allowance(Stage stage) {
        if (stage.sample().bolts().isEmpty()) {
            return 0;
        }
        double dark = brightness(stage, 0);
        double added = brightness(stage, 1) - dark;
        return added > (BRIGHTEST - 1) * dark ? (BRIGHTEST - 1) * dark / added : 1;
    }

    private double brightness(Stage stage, double flash) {
        stage.film(thumbnail, flash, () -> {});
        float[] rgba = thumbnail.buffers().radiance().texture().download();
        double sum = 0;
        for (int i = 0; i < rgba.length; i += 4) {
            sum += new Rgb(rgba[i], rgba[i + 1], rgba[i + 2]).luminance();
        }
        return sum;
    }
}
