package spindrift.script.words;

import java.util.List;
import java.util.Map;
import spindrift.core.error.BadInputException;
import spindrift.core.time.Time;
import spindrift.film.AllowedHazard;
import spindrift.film.CameraHazard;
import spindrift.script.value.Arguments;
import spindrift.script.value.ScriptValues;

/** Parses the arguments of {@code allow}. */
final class AllowWord {
    private static final Time MAX_SHOT_LENGTH = Time.ofSeconds(86_400);

    private AllowWord() {}

    static AllowedHazard read(Map<String, ?> named, CharSequence hazard) {
        Arguments arguments = new Arguments("allow", named, "from", "to");
        Time from = arguments.optional("from", ScriptValues::time).orElse(Time.ZERO.minus(MAX_SHOT_LENGTH));
        Time to = arguments.optional("to", ScriptValues::time).orElse(MAX_SHOT_LENGTH);
        if (to.before(from)) {
            throw new BadInputException("The 'to:' of 'allow' is before its 'from:'. Swap them.");
        }
        return new AllowedHazard(
                ScriptValues.choice("What is allowed", hazard, List.of(CameraHazard.values())), from, to);
    }
}
