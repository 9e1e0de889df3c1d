package spindrift.script.words;

import java.util.List;
import java.util.Map;
import spindrift.engine.error.BadInputException;
import spindrift.engine.time.Time;
import spindrift.script.value.Arguments;
import spindrift.script.value.Values;
import spindrift.world.film.Allowance;
import spindrift.world.film.Hazard;

/** Parses the arguments of {@code allow}. */
final class AllowWord {
    private static final Time LONGEST_SHOT = Time.ofSeconds(86_400);

    private AllowWord() {}

    static Allowance read(Map<String, ?> named, CharSequence hazard) {
        Arguments arguments = new Arguments("allow", named, "from", "to");
        Time from = arguments.optional("from", Values::time).orElse(Time.ZERO.minus(LONGEST_SHOT));
        Time to = arguments.optional("to", Values::time).orElse(LONGEST_SHOT);
        if (to.before(from)) {
            throw new BadInputException("The 'to:' of 'allow' is before its 'from:'. Swap them.");
        }
        return new Allowance(Values.choice("What is allowed", hazard, List.of(Hazard.values())), from, to);
    }
}
