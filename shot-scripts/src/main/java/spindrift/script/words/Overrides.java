package spindrift.script.words;

import java.util.Map;
import java.util.Optional;
import spindrift.core.frame.FrameSize;
import spindrift.core.limit.Limit;
import spindrift.core.time.FrameRate;

/**
 * Command-line values that override a script's own.
 *
 * @param rate the rate to render at; {@code 120.frames} still counts at the script's own rate
 * @param parameters values as typed, by the names that the script declares with {@code param}
 * @param handles extra frames to render at each end of each shot, for an editor
 */
public record Overrides(
        Optional<FrameSize> size, Optional<FrameRate> rate, Map<String, String> parameters, Optional<Long> handles) {
    private static final Limit HANDLES = new Limit("A handle", 0, 1000, " frames");

    public static final Overrides NONE = new Overrides(Optional.empty(), Optional.empty(), Map.of());

    public Overrides(Optional<FrameSize> size, Optional<FrameRate> rate, Map<String, String> parameters) {
        this(size, rate, parameters, Optional.empty());
    }

    public Overrides {
        handles.ifPresent(frames -> HANDLES.check((double) frames));
        parameters = Map.copyOf(parameters);
    }
}
