package spindrift.encoder.image;

import java.util.Arrays;
import java.util.Optional;
import spindrift.core.frame.Frame;
import spindrift.core.frame.FrameSize;

/** Collects 16-bit samples into a {@link Picture}. */
final class PictureBuilder {
    private static final int BYTE_WHITE = 0xFF;

    private final FrameSize size;
    private final byte[] rgb;
    private byte[] alpha = new byte[0];
    private short[] remainders = new short[0];

    PictureBuilder(FrameSize size) {
        this.size = size;
        rgb = new byte[size.pixels() * Frame.CHANNELS];
    }

    /** Sets red, green, blue or alpha, from 0 to {@link Picture#WHITE}. Pixels start black and opaque. */
    void set(int pixel, int channel, int sample) {
        int level = (sample + Picture.STEP / 2) / Picture.STEP;
        if (channel < ImageSamples.ALPHA) {
            rgb[pixel * Frame.CHANNELS + channel] = (byte) level;
        } else if (level != BYTE_WHITE) {
            if (alpha.length == 0) {
                alpha = new byte[rgb.length];
                Arrays.fill(alpha, (byte) BYTE_WHITE);
            }
            Arrays.fill(alpha, pixel * Frame.CHANNELS, (pixel + 1) * Frame.CHANNELS, (byte) level);
        }
        if (sample != level * Picture.STEP) {
            if (remainders.length == 0) {
                remainders = new short[size.pixels() * (ImageSamples.ALPHA + 1)];
            }
            remainders[pixel * (ImageSamples.ALPHA + 1) + channel] = (short) (sample - level * Picture.STEP);
        }
    }

    Picture build(Optional<FloatChannels> floats) {
        Optional<Frame> opacity = alpha.length == 0 ? Optional.empty() : Optional.of(new Frame(size, alpha));
        return new Picture(new Frame(size, rgb), opacity, remainders, floats, Optional.empty());
    }

    /** Returns the 16-bit sRGB level of linear light, by IEC 61966-2-1. Light is clipped at 0 and 1, and NaN is black. */
    static int srgb(double light) {
        double clipped = Math.min(1, light);
        return level(clipped <= 0.0031308 ? 12.92 * clipped : 1.055 * Math.pow(clipped, 1 / 2.4) - 0.055);
    }

    /** Returns the 16-bit level of a value from 0 to 1. */
    static int level(double fraction) {
        return (int) Math.round(Picture.WHITE * Math.max(0, Math.min(1, fraction)));
    }
}
