package spindrift.script.words;

import java.util.Map;
import java.util.Optional;
import spindrift.core.frame.FrameSize;
import spindrift.core.time.FrameRate;
import spindrift.film.EditLimits;

/**
 * Command-line values that override a script's own.
 *
 * @param rate the rate to render at; {@code 120.frames} still counts at the script's own rate
 * @param parameters values as typed, by the names that the script declares with {@code param}
 * @param handles extra frames to render at each end of each shot, for an editor
 */
public record Overrides(
        Optional<FrameSize> size, Optional<FrameRate> rate, Map<String, String> parameters, Optional<Long> handles) {
    public static final Overrides NONE = new Overrides(Optional.empty(), Optional.empty(), Map.of());

    public Overrides(Optional<FrameSize> size, Optional<FrameRate> rate, Map<String, String> parameters) {
        this(size, rate, parameters, Optional.empty());
    }

    public Overrides {
        handles.ifPresent(frames -> EditLimits.HANDLES.check((double) frames));
        parameters = Map.copyOf(parameters);
    }
}
