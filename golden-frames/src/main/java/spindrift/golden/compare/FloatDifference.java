package spindrift.golden.compare;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.stream.DoubleStream;
import spindrift.core.frame.FrameSize;
import spindrift.encoder.image.FloatChannels;
import spindrift.encoder.image.Picture;
import spindrift.golden.flip.ErrorMap;

/**
 * The differences between two images of floats that FLIP cannot see: light outside the display's range, and channels such as depth.
 * A pixel's error is the greatest relative difference among its samples.
 */
final class FloatDifference {
    private static final int ALPHA = 3;

    private final FrameSize size;
    private final PixelMask mask;
    private final float[] errors;
    private final List<String> changedChannels = new ArrayList<>();
    private boolean clippedLightDiffers;
    private boolean anyDiffers;

    /** Compares two images of one size, which have the same other channels. */
    FloatDifference(Picture expected, Picture actual, PixelMask mask) {
        this.mask = mask;
        size = expected.frame().size();
        boolean floats = expected.floats().isPresent() || actual.floats().isPresent();
        errors = new float[floats ? size.pixels() : 0];
        if (floats) {
            compareLight(
                    expected.floats().map(FloatChannels::rgba).orElse(List.of()),
                    actual.floats().map(FloatChannels::rgba).orElse(List.of()));
        }
        for (String name : otherChannels(expected)) {
            compareChannel(
                    name,
                    expected.floats().orElseThrow().other(name),
                    actual.floats().orElseThrow().other(name));
        }
    }

    /** Returns the names of an image's channels beyond colour and alpha. */
    static SortedSet<String> otherChannels(Picture picture) {
        return new TreeSet<>(picture.floats().map(FloatChannels::otherNames).orElse(List.of()));
    }

    /** Compares the light outside the display's range. An integer image has no planes, and no such light. */
    private void compareLight(List<float[]> expected, List<float[]> actual) {
        for (int channel = 0; channel <= ALPHA; channel++) {
            for (int pixel = 0; pixel < errors.length; pixel++) {
                if (mask.hides(pixel)) {
                    continue;
                }
                double one = clippedPart(expected, channel, pixel);
                double other = clippedPart(actual, channel, pixel);
                clippedLightDiffers |= add(pixel, one, other, 1 + Math.max(Math.abs(one), Math.abs(other)));
                anyDiffers |= !expected.isEmpty()
                        && !actual.isEmpty()
                        && differ(expected.get(channel)[pixel], actual.get(channel)[pixel]);
            }
        }
    }

    /** Returns how far a sample lies outside what straight 8-bit colour can show. */
    private static double clippedPart(List<float[]> rgba, int channel, int pixel) {
        if (rgba.isEmpty()) {
            return 0;
        }
        double sample = rgba.get(channel)[pixel];
        double most = channel == ALPHA ? 1 : Math.min(1, rgba.get(ALPHA)[pixel]);
        return sample - Math.max(0, Math.min(most, sample));
    }

    private void compareChannel(String name, double[] expected, double[] actual) {
        // Differences near zero are measured against the channel's mean size, or they would all be large.
        DoubleStream sizes = Arrays.stream(expected).filter(Double::isFinite).map(Math::abs);
        double meanSize = Math.min(1, sizes.average().orElse(1));
        boolean changed = false;
        for (int pixel = 0; pixel < errors.length; pixel++) {
            double scale = Math.max(meanSize, Math.max(Math.abs(expected[pixel]), Math.abs(actual[pixel])));
            changed |= !mask.hides(pixel) && add(pixel, expected[pixel], actual[pixel], scale);
        }
        if (changed) {
            changedChannels.add(name);
        }
    }

    /** Adds the error between two samples, and returns whether they differ. */
    private boolean add(int pixel, double one, double other, double scale) {
        if (!differ(one, other)) {
            return false;
        }
        double error = Math.abs(one - other) / scale;
        errors[pixel] = Math.max(errors[pixel], error < 1 ? (float) error : 1);
        return true;
    }

    private static boolean differ(double one, double other) {
        return one != other && !(Double.isNaN(one) && Double.isNaN(other));
    }

    Optional<ErrorMap> errors() {
        return clippedLightDiffers || !changedChannels.isEmpty()
                ? Optional.of(new ErrorMap(size, errors))
                : Optional.empty();
    }

    /** Returns whether any colour or alpha differs, however little. */
    boolean anyDiffers() {
        return anyDiffers;
    }

    /** Returns sentences that say what differs, each followed by a space. */
    String describe() {
        return (clippedLightDiffers ? "Light outside the range 0 to 1 differs. " : "")
                + (changedChannels.isEmpty()
                        ? ""
                        : "These channels differ: " + String.join(", ", changedChannels) + ". ");
    }
}
