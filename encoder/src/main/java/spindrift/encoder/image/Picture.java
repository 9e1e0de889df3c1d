package spindrift.encoder.image;

import spindrift.engine.frame.FrameSize;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import spindrift.engine.frame.Frame;
import spindrift.engine.frame.Pass;

/** An image as it is shown: a frame of 8-bit sRGB with straight alpha, and whatever 8-bit RGB cannot hold. */
public final class Picture {
    static final int WHITE = 0xFFFF;

    /** An 8-bit level is this many 16-bit ones. */
    static final int STEP = 257;

    private final Frame frame;
    private final Optional<Frame> alpha;

    /** What rounding to 8 bits took from each pixel's red, green, blue and alpha, or nothing if it took nothing. */
    private final short[] remainders;

    private final Optional<FloatChannels> floats;

    Picture(Frame frame, Optional<Frame> alpha, short[] remainders, Optional<FloatChannels> floats) {
        this.frame = frame;
        this.alpha = alpha;
        this.remainders = remainders;
        this.floats = floats;
    }

    public static Picture of(Frame frame) {
        return new Picture(frame, Optional.empty(), new short[0], Optional.empty());
    }

    /** Makes a picture of 16-bit red, green, blue and straight alpha, four shorts to a pixel. */
    public static Picture ofRgba(FrameSize size, short[] rgba) {
        PictureBuilder builder = new PictureBuilder(size);
        int channels = ImageSamples.ALPHA + 1;
        for (int i = 0; i < rgba.length; i++) {
            builder.set(i / channels, i % channels, rgba[i] & WHITE);
        }
        return builder.build(Optional.empty());
    }

    public Frame frame() {
        return frame;
    }

    /** The frame with a deep picture too, which has all the bits that were stored. */
    public Frame deepFrame() {
        short[] deep = new short[frame.rgb().length];
        for (int i = 0; i < deep.length; i++) {
            deep[i] = (short) sample(i / Frame.CHANNELS, i % Frame.CHANNELS);
        }
        return new Frame(frame.size(), frame.rgb(), null, Map.of(Pass.DEEP, deep));
    }

    /** As a grey picture, unless every pixel is opaque. */
    public Optional<Frame> alpha() {
        return alpha;
    }

    /** Returns the unclipped light and the other channels, if the file stores floats. */
    public Optional<FloatChannels> floats() {
        return floats;
    }

    /** Returns the opaque picture that this one makes on a black background. */
    public Picture overBlack() {
        if (alpha.isEmpty()) {
            return this;
        }
        PictureBuilder builder = new PictureBuilder(frame.size());
        List<float[]> light = floats.map(FloatChannels::rgba).orElse(List.of());
        for (int pixel = 0; pixel < frame.size().pixels(); pixel++) {
            double opacity = sample(pixel, ImageSamples.ALPHA) / (double) WHITE;
            for (int channel = 0; channel < Frame.CHANNELS; channel++) {
                builder.set(
                        pixel,
                        channel,
                        light.isEmpty()
                                ? (int) Math.round(sample(pixel, channel) * opacity)
                                : PictureBuilder.srgb(light.get(channel)[pixel]));
            }
        }
        return builder.build(Optional.empty());
    }

    /** Whether rounding to 8 bits took the same from both. */
    public boolean roundsLike(Picture other) {
        return Arrays.equals(remainders, other.remainders);
    }

    /** Returns red, green, blue or alpha in 16 bits. */
    private int sample(int pixel, int channel) {
        int level;
        if (channel < ImageSamples.ALPHA) {
            level = frame.rgb()[pixel * Frame.CHANNELS + channel];
        } else {
            level = alpha.isPresent() ? alpha.get().rgb()[pixel * Frame.CHANNELS] : 0xff;
        }
        return STEP * (level & 0xff)
                + (remainders.length == 0 ? 0 : remainders[pixel * (ImageSamples.ALPHA + 1) + channel]);
    }
}
