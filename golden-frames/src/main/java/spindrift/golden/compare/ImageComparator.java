package spindrift.golden.compare;

import java.util.Arrays;
import java.util.BitSet;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import spindrift.core.criteria.Criteria;
import spindrift.core.criteria.FlipLimits;
import spindrift.core.frame.Frame;
import spindrift.core.frame.FrameSize;
import spindrift.encoder.image.Picture;
import spindrift.golden.flip.ErrorMap;
import spindrift.golden.flip.ErrorWindow;
import spindrift.golden.flip.Flip;

/** Compares two images with FLIP, and gives a verdict. FLIP is skipped for equal pixels. */
public final class ImageComparator {
    public static final int WINDOW_SIDE = 16;

    private final Flip flip;
    private final boolean exact;

    /** @param exact whether any difference at all fails */
    public ImageComparator(double pixelsPerDegree, boolean exact) {
        flip = new Flip(pixelsPerDegree);
        this.exact = exact;
    }

    public Comparison compare(Frame expected, Frame actual) {
        return compare(Picture.of(expected), Picture.of(actual), Criteria.DEFAULT);
    }

    /** Scores colour, alpha and any floats, and takes the greatest error at each pixel. */
    public Comparison compare(Picture expected, Picture actual, Criteria criteria) {
        Comparison comparison = comparePixels(expected, actual, criteria);
        return expected.hasProfileOf(actual)
                ? comparison
                : comparison.withNote("Their colour profiles differ, and were not applied.");
    }

    private Comparison comparePixels(Picture expected, Picture actual, Criteria criteria) {
        FrameSize size = expected.frame().size();
        if (!size.equals(actual.frame().size())) {
            return Comparison.unscored(
                    Verdict.WRONG_SIZE,
                    "The sizes differ: expected " + size + ", found "
                            + actual.frame().size() + ".");
        }
        PixelMask mask = new PixelMask(size, criteria.masks());
        if (mask.unmaskedFraction() == 0) {
            return Comparison.unscored(Verdict.CHANGED, "Its masks cover every pixel, so nothing was compared.");
        }
        Set<String> channels = FloatDifference.otherChannels(expected);
        if (!channels.equals(FloatDifference.otherChannels(actual))) {
            return Comparison.unscored(
                    Verdict.CHANGED,
                    "The channels beyond colour differ: expected " + channels + ", found "
                            + FloatDifference.otherChannels(actual) + ".");
        }
        BitSet transparent = transparentPixels(expected, actual);
        Optional<ErrorMap> colour =
                errors(blackAt(transparent, expected.frame()), blackAt(transparent, actual.frame()), mask);
        Optional<ErrorMap> alpha =
                expected.alpha().or(actual::alpha).flatMap(either -> errors(alphaOf(expected), alphaOf(actual), mask));
        FloatDifference floats = new FloatDifference(expected, actual, mask);
        Optional<ErrorMap> errors = Stream.of(colour, alpha, floats.errors())
                .flatMap(Optional::stream)
                .reduce(ErrorMap::greater);
        if (errors.isEmpty()) {
            return unchanged(expected, actual, mask, floats.anyDiffers());
        }
        ErrorMap map = errors.get();
        FlipScore score = new FlipScore(map.mean() / mask.unmaskedFraction(), map.max(), map.worstWindow(WINDOW_SIDE));
        FlipLimits limits = criteria.limits();
        boolean close = score.mean() <= limits.mean()
                && score.worstWindow().mean() <= limits.window()
                && score.max() <= limits.max();
        Verdict verdict = close && !exact ? Verdict.WITHIN_TOLERANCE : Verdict.CHANGED;
        String notes =
                (exact ? "The pixels are not exactly equal. " : "") + (alpha.isPresent() ? "Alpha differs. " : "");
        return new Comparison(verdict, notes + floats.describe() + describe(score, limits), Optional.of(score), errors);
    }

    /** Returns the pixels whose colour does not count. Where only one image has alpha 0, the difference in alpha counts instead. */
    private BitSet transparentPixels(Picture expected, Picture actual) {
        BitSet pixels = new BitSet();
        if (!exact && !expected.isWhollyTransparent() && !actual.isWhollyTransparent()) {
            Stream.concat(expected.alpha().stream(), actual.alpha().stream())
                    .forEach(alpha -> IntStream.range(0, alpha.size().pixels())
                            .filter(pixel -> alpha.rgb()[pixel * Frame.CHANNELS] == 0)
                            .forEach(pixels::set));
        }
        return pixels;
    }

    private static Frame blackAt(BitSet pixels, Frame frame) {
        if (pixels.isEmpty()) {
            return frame;
        }
        byte[] rgb = frame.rgb().clone();
        pixels.stream()
                .forEach(pixel -> Arrays.fill(rgb, pixel * Frame.CHANNELS, (pixel + 1) * Frame.CHANNELS, (byte) 0));
        return new Frame(frame.size(), rgb);
    }

    private Optional<ErrorMap> errors(Frame expected, Frame actual, PixelMask mask) {
        Frame seen = mask.filled(actual, expected);
        return Arrays.equals(expected.rgb(), seen.rgb()) ? Optional.empty() : Optional.of(flip.compare(expected, seen));
    }

    private static Frame alphaOf(Picture picture) {
        return picture.alpha().orElseGet(() -> {
            byte[] opaque = new byte[picture.frame().rgb().length];
            Arrays.fill(opaque, (byte) 0xFF);
            return new Frame(picture.frame().size(), opaque);
        });
    }

    /** Returns the verdict for two images that have no error for FLIP to score. */
    private Comparison unchanged(Picture expected, Picture actual, PixelMask mask, boolean floatsDiffer) {
        FrameSize size = expected.frame().size();
        Frame unmasked = mask.filled(actual.frame(), expected.frame());
        if (!Arrays.equals(expected.frame().rgb(), unmasked.rgb())) {
            return errorless(size, Verdict.WITHIN_TOLERANCE, "They differ only in the colour under alpha 0.");
        }
        if (floatsDiffer || !expected.hasSameLowBits(actual, pixel -> !mask.hides(pixel))) {
            Verdict verdict = exact ? Verdict.CHANGED : Verdict.WITHIN_TOLERANCE;
            return errorless(size, verdict, "They differ only below the eighth bit.");
        }
        // Floats under a mask are not looked at, so they cannot be called equal.
        boolean equal = (mask.unmaskedFraction() == 1
                        || expected.floats().or(actual::floats).isEmpty())
                && expected.hasSameLowBits(actual)
                && Arrays.equals(expected.frame().rgb(), actual.frame().rgb())
                && Arrays.equals(
                        expected.alpha().map(Frame::rgb).orElse(null),
                        actual.alpha().map(Frame::rgb).orElse(null));
        return equal
                ? errorless(size, Verdict.IDENTICAL, "Every pixel is equal.")
                : errorless(size, Verdict.WITHIN_TOLERANCE, "Every pixel outside the masks is equal.");
    }

    private static Comparison errorless(FrameSize size, Verdict verdict, String message) {
        ErrorWindow window =
                new ErrorWindow(0, 0, Math.min(WINDOW_SIDE, size.width()), Math.min(WINDOW_SIDE, size.height()), 0);
        return new Comparison(verdict, message, Optional.of(new FlipScore(0, 0, window)), Optional.empty());
    }

    private static String describe(FlipScore score, FlipLimits limits) {
        ErrorWindow window = score.worstWindow();
        return "FLIP mean " + against(score.mean(), limits.mean()) + ", max " + against(score.max(), limits.max())
                + "; the worst " + window.width() + "x" + window.height() + " window, at x " + window.x() + ", y "
                + window.y()
                + ", has " + against(window.mean(), limits.window()) + ".";
    }

    private static String against(double error, double limit) {
        return String.format(Locale.ROOT, "%.6f (limit %s)", error, limit);
    }
}
