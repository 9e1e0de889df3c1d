package spindrift.studio.preview;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import spindrift.core.error.BadInputException;
import spindrift.core.frame.RenderSettings;
import spindrift.film.source.FrameSource;
import spindrift.film.timeline.ShotFrame;
import spindrift.film.timeline.ShotRange;
import spindrift.world.source.WorldSource;

/**
 * The result of loading a script successfully.
 *
 * @param shots the shots to show: consecutive, and at least one
 * @param settings the settings of a full-quality frame
 * @param ownRate whether the film runs at its script's own frame rate, at which {@code .frames} counts
 */
public record PreviewFilm(FrameSource source, List<ShotRange> shots, RenderSettings settings, boolean ownRate) {
    /** Loads the script, or throws {@link BadInputException} for an error in it. */
    @FunctionalInterface
    public interface Loader {
        /** Loads the script, and passes each other file that it reads to {@code reading}. */
        PreviewFilm load(Consumer<Path> reading);
    }

    /** Applies a function to the world's source and to the shots in it, if there are any. */
    <T> Optional<T> inWorld(BiFunction<WorldSource, List<ShotRange>, T> function) {
        return WorldSource.partOf(source).map(world -> function.apply(world, world.ownAmong(shots)));
    }

    long first() {
        return shots.get(0).first();
    }

    long last() {
        return shots.get(shots.size() - 1).last();
    }

    /** Returns a frame's time in script syntax, precise enough that a key falls on exactly that frame. */
    String keyTimeAt(long filmFrame) {
        ShotFrame place = source.timeline().locate(filmFrame);
        BigDecimal seconds = BigDecimal.valueOf(place.timeS())
                .setScale(9, RoundingMode.HALF_UP)
                .stripTrailingZeros();
        return seconds.scale() > 3 && ownRate ? place.frame() + ".frames" : seconds.toPlainString() + ".s";
    }
}
