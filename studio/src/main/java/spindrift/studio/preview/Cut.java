package spindrift.studio.preview;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import spindrift.engine.error.BadInputException;
import spindrift.engine.frame.RenderSettings;
import spindrift.world.state.ShotFrame;
import spindrift.world.state.ShotRange;
import spindrift.world.state.WorldSource;

/**
 * What one good reading of a script gave.
 *
 * @param shots those to show: consecutive, and at least one
 * @param settings those of a true frame
 * @param ownRate whether the film has its script's own frame rate, which is the one that {@code .frames} counts at
 */
public record Cut(WorldSource source, List<ShotRange> shots, RenderSettings settings, boolean ownRate) {
    /** Reads the script again. Throws {@link BadInputException} for a fault in it. */
    @FunctionalInterface
    public interface Reader {
        /** {@code reading} is told of each other file that the script names. */
        Cut read(Consumer<Path> reading);
    }

    long first() {
        return shots.get(0).first();
    }

    long last() {
        return shots.get(shots.size() - 1).last();
    }

    /** A frame's time as a key states it, so that the key falls on that very frame. */
    String keyTimeAt(long filmFrame) {
        ShotFrame place = source.timeline().locate(filmFrame);
        BigDecimal seconds = BigDecimal.valueOf(place.timeS())
                .setScale(9, RoundingMode.HALF_UP)
                .stripTrailingZeros();
        return seconds.scale() > 3 && ownRate ? place.frame() + ".frames" : seconds.toPlainString() + ".s";
    }
}
