package spindrift.games.verify;

import java.util.List;
import java.util.Optional;

/**
 * The result of verifying one scene's take.
 *
 * @param ticks how many ticks were compared
 * @param skippingChangesPixelsAt the first tick whose picture was wrong after skipping
 * @param hazards what the game does that could stop it from repeating
 */
public record TakeVerdict(
        String scene,
        long ticks,
        Optional<RunDifference> difference,
        Optional<Long> skippingChangesPixelsAt,
        List<String> hazards) {
    /** The first tick at which two runs differ, the objects that do, and the likely cause with its cure. */
    public record RunDifference(long tick, List<String> objects, String cause) {}
}
