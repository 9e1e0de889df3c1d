package spindrift.script.words;

import java.util.Optional;
import java.util.function.UnaryOperator;
import spindrift.core.error.BadInputException;
import spindrift.core.frame.FrameSize;
import spindrift.core.time.FrameRate;
import spindrift.film.GradeCurves;

/** The values that {@code film { }} sets. A value cannot change once the script has used it. */
final class FilmSettings {
    private static final int GOLDEN_LONG_SIDE = 640;

    private final Overrides overrides;
    private final MasteringWords mastering = new MasteringWords();
    private FrameSize size = new FrameSize(3840, 2160);
    private Optional<FrameSize> goldenSize = Optional.empty();
    private FrameRate scriptRate = new FrameRate(30, 1);
    private long seed = 1;
    private GradeCurves grade = GradeCurves.NEUTRAL;
    private boolean gradeUsed;
    private boolean rateUsed;
    private boolean seedUsed;

    FilmSettings(Overrides overrides) {
        this.overrides = overrides;
    }

    Overrides overrides() {
        return overrides;
    }

    MasteringWords mastering() {
        return mastering;
    }

    void setSize(FrameSize size) {
        this.size = size;
    }

    void setGoldenSize(FrameSize size) {
        goldenSize = Optional.of(size);
    }

    void setRate(FrameRate rate) {
        if (rateUsed && !rate.equals(scriptRate)) {
            throw new BadInputException("'fps' comes after a shot or a count of frames. Move film { } above them.");
        }
        scriptRate = rate;
    }

    void setSeed(long seed) {
        if (seedUsed && seed != this.seed) {
            throw new BadInputException(
                    "'seed' comes after a use of 'random', a query, a scene that goes on from another, or a camera that shakes, is clamped, or is tied to an actor or the sea. Move film { } above it.");
        }
        this.seed = seed;
    }

    void changeGrade(UnaryOperator<GradeCurves> change) {
        if (gradeUsed) {
            throw new BadInputException("The film's 'grade' comes after a shot. Move film { } above the shots.");
        }
        grade = change.apply(grade);
    }

    /** Returns the default grade of each shot. */
    GradeCurves grade() {
        gradeUsed = true;
        return grade;
    }

    FrameSize size() {
        return overrides.size().orElse(size);
    }

    Optional<Long> handles() {
        return overrides.handles();
    }

    FrameSize goldenSize() {
        double scale = (double) GOLDEN_LONG_SIDE / Math.max(size.width(), size.height());
        return goldenSize.orElse(new FrameSize(side(size.width() * scale), side(size.height() * scale)));
    }

    private static int side(double pixels) {
        return (int) Math.max(Math.round(pixels), 1);
    }

    FrameRate scriptRate() {
        rateUsed = true;
        return scriptRate;
    }

    FrameRate rate() {
        return overrides.rate().orElse(scriptRate());
    }

    long seed() {
        seedUsed = true;
        return seed;
    }
}
