package spindrift.golden.compare;

import java.util.Arrays;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import spindrift.encoder.image.Picture;
import spindrift.engine.criteria.Criteria;
import spindrift.engine.criteria.Limits;
import spindrift.engine.frame.Frame;
import spindrift.engine.frame.FrameSize;
import spindrift.golden.flip.ErrorMap;
import spindrift.golden.flip.Flip;
import spindrift.golden.flip.Patch;

/** Decides whether two pictures are the same to a viewer. Equal pixels are never scored. */
public final class Judge {
    public static final int WINDOW_SIDE = 16;

    private final Flip flip;
    private final boolean exact;

    /** If {@code exact}, any difference at all fails. */
    public Judge(double pixelsPerDegree, boolean exact) {
        flip = new Flip(pixelsPerDegree);
        this.exact = exact;
    }

    public Comparison compare(Frame expected, Frame actual) {
        return compare(Picture.of(expected), Picture.of(actual), Criteria.USUAL);
    }

    /** Alpha is scored as a grey picture, and a pixel's error is the greater of the two. */
    public Comparison compare(Picture expected, Picture actual, Criteria criteria) {
        FrameSize size = expected.frame().size();
        if (!size.equals(actual.frame().size())) {
            return Comparison.unscored(
                    Verdict.WRONG_SIZE,
                    "The sizes differ: expected " + size + ", found "
                            + actual.frame().size() + ".");
        }
        Mask mask = new Mask(size, criteria.masks());
        if (mask.openShare() == 0) {
            return Comparison.unscored(Verdict.CHANGED, "Its masks cover every pixel, so nothing was compared.");
        }
        Optional<ErrorMap> colour = errors(expected.frame(), actual.frame(), mask);
        Optional<ErrorMap> alpha =
                expected.alpha().or(actual::alpha).flatMap(either -> errors(alphaOf(expected), alphaOf(actual), mask));
        Optional<ErrorMap> errors =
                Stream.concat(colour.stream(), alpha.stream()).reduce(ErrorMap::greater);
        if (errors.isEmpty()) {
            return unchanged(expected, actual);
        }
        ErrorMap map = errors.get();
        Score score = new Score(map.mean() / mask.openShare(), map.max(), map.worstWindow(WINDOW_SIDE));
        Limits limits = criteria.limits();
        boolean close = score.mean() <= limits.mean()
                && score.worstWindow().mean() <= limits.window()
                && score.max() <= limits.max();
        return new Comparison(
                close && !exact ? Verdict.WITHIN_TOLERANCE : Verdict.CHANGED,
                (exact ? "The pixels are not exactly equal. " : "")
                        + (alpha.isPresent() ? "Alpha differs. " : "")
                        + describe(score, limits),
                Optional.of(score),
                errors);
    }

    private Optional<ErrorMap> errors(Frame expected, Frame actual, Mask mask) {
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

    /** For pictures in which FLIP has nothing to see. */
    private Comparison unchanged(Picture expected, Picture actual) {
        FrameSize size = expected.frame().size();
        Optional<Score> none = Optional.of(new Score(
                0, 0, new Patch(0, 0, Math.min(WINDOW_SIDE, size.width()), Math.min(WINDOW_SIDE, size.height()), 0)));
        if (!expected.roundsLike(actual)) {
            Verdict verdict = exact ? Verdict.CHANGED : Verdict.WITHIN_TOLERANCE;
            return new Comparison(verdict, "They differ only below the eighth bit.", none, Optional.empty());
        }
        boolean equal = Arrays.equals(expected.frame().rgb(), actual.frame().rgb())
                && Arrays.equals(
                        expected.alpha().map(Frame::rgb).orElse(null),
                        actual.alpha().map(Frame::rgb).orElse(null));
        return equal
                ? new Comparison(Verdict.IDENTICAL, "Every pixel is equal.", none, Optional.empty())
                : new Comparison(
                        Verdict.WITHIN_TOLERANCE, "Every pixel outside the masks is equal.", none, Optional.empty());
    }

    private static String describe(Score score, Limits limits) {
        Patch window = score.worstWindow();
        return String.format(
                Locale.ROOT,
                "FLIP mean %.6f (limit %s), max %.6f (limit %s); the worst %dx%d window, at x %d, y %d, has %.6f (limit %s).",
                score.mean(),
                limits.mean(),
                score.max(),
                limits.max(),
                window.width(),
                window.height(),
                window.x(),
                window.y(),
                window.mean(),
                limits.window());
    }
}
