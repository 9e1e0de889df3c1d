package spindrift.golden.run;

import java.util.List;
import java.util.Optional;
import spindrift.core.error.BadInputException;
import spindrift.golden.baseline.Baseline;
import spindrift.golden.check.Shard;

/**
 * The options of a suite's check.
 *
 * @param shard the part to check, such as {@code 2/4}
 * @param narrowed whether the user left out some of the scripts' shots
 * @param exact whether any difference at all fails
 * @param repeat how many times each frame is rendered, each time in another process
 * @param family the device family whose baselines are used, in place of the device's own
 */
public record CheckOptions(String shard, boolean narrowed, boolean exact, int repeat, Optional<String> family) {
    private static final int MAX_REPEATS = 100;

    public CheckOptions {
        if (repeat < 1 || repeat > MAX_REPEATS) {
            throw new BadInputException("--repeat is from 1 to " + MAX_REPEATS + ", not " + repeat + ".");
        }
        family.ifPresent(Baseline::requireFamily);
        Shard.parse(shard, List.of(), narrowed);
    }
}
