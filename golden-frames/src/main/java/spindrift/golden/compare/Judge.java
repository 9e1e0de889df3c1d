package spindrift.golden.compare;

import java.util.Arrays;
import java.util.Locale;
import java.util.Optional;
import spindrift.engine.frame.Frame;
import spindrift.engine.frame.FrameSize;
import spindrift.golden.flip.ErrorMap;
import spindrift.golden.flip.Flip;
import spindrift.golden.flip.Region;

/** Decides whether two pictures are the same to a viewer. The mean catches a faint change everywhere, the window a small strong one. */
public final class Judge {
    /** Above what a level of noise in every pixel gives, and below a 10% change of light. */
    public static final double MEAN_LIMIT = 0.04;

    public static final double WINDOW_LIMIT = 0.15;
    public static final int WINDOW_SIDE = 16;

    private final Flip flip;
    private final boolean exact;

    /** If {@code exact}, any difference at all fails. */
    public Judge(double pixelsPerDegree, boolean exact) {
        flip = new Flip(pixelsPerDegree);
        this.exact = exact;
    }

    public Comparison compare(Frame expected, Frame actual) {
        FrameSize size = expected.size();
        if (!size.equals(actual.size())) {
            return Comparison.unscored(
                    Verdict.WRONG_SIZE, "The sizes differ: expected " + size + ", found " + actual.size() + ".");
        }
        if (Arrays.equals(expected.rgb(), actual.rgb())) {
            Region corner =
                    new Region(0, 0, Math.min(WINDOW_SIDE, size.width()), Math.min(WINDOW_SIDE, size.height()), 0);
            return new Comparison(
                    Verdict.IDENTICAL, "Every pixel is equal.", Optional.of(new Score(0, 0, corner)), Optional.empty());
        }
        ErrorMap errors = flip.compare(expected, actual);
        Score score = new Score(errors.mean(), errors.max(), errors.worstWindow(WINDOW_SIDE));
        boolean close = score.mean() <= MEAN_LIMIT && score.worstWindow().mean() <= WINDOW_LIMIT;
        return new Comparison(
                close && !exact ? Verdict.WITHIN_TOLERANCE : Verdict.CHANGED,
                (exact ? "The pixels are not exactly equal. " : "") + describe(score),
                Optional.of(score),
                Optional.of(errors));
    }

    private static String describe(Score score) {
        Region window = score.worstWindow();
        return String.format(
                Locale.ROOT,
                "FLIP mean %.6f (limit %s), max %.6f; the worst %dx%d window, at x %d, y %d, has %.6f (limit %s).",
                score.mean(),
                MEAN_LIMIT,
                score.max(),
                window.width(),
                window.height(),
                window.x(),
                window.y(),
                window.mean(),
                WINDOW_LIMIT);
    }
}
