package spindrift.script.words;

import java.util.Map;
import java.util.Optional;
import spindrift.engine.frame.FrameSize;
import spindrift.engine.time.FrameRate;

/**
 * What the command line changes in a script.
 *
 * @param rate the rate to render at; {@code 120.frames} still counts at the script's own
 * @param parameters values as typed, by the names that the script declares with {@code param}
 */
public record Overrides(Optional<FrameSize> size, Optional<FrameRate> rate, Map<String, String> parameters) {
    public static final Overrides NONE = new Overrides(Optional.empty(), Optional.empty(), Map.of());

    public Overrides {
        parameters = Map.copyOf(parameters);
    }
}
