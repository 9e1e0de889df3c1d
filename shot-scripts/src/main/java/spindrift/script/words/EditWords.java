package spindrift.script.words;

import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.ToLongFunction;
import spindrift.core.error.BadInputException;
import spindrift.core.time.FrameRate;
import spindrift.core.time.Time;
import spindrift.film.Edit;
import spindrift.script.value.ScriptValues;
import spindrift.script.value.SourceLocation;

/** Collects a shot's dissolve and fades, and converts them to whole frames once its length is known. */
final class EditWords {
    private record DeclaredSpan(Time time, SourceLocation place) {}

    private final Map<String, DeclaredSpan> spans = new HashMap<>();

    void set(String word, Object span) {
        spans.put(
                word, new DeclaredSpan(ScriptValues.span("The length of '" + word + "'", span), SourceLocation.here()));
    }

    Edit toEdit(FrameRate rate, long frameCount, Optional<Long> handles) {
        ToLongFunction<String> frames = word -> {
            DeclaredSpan span = spans.get(word);
            long count = span == null ? 0 : rate.nearestFrame(span.time().seconds());
            if (span != null && count > (word.equals("dissolve") ? 2 : 1) * frameCount) {
                throw span.place().error("This '" + word + "' does not fit in its shot. Shorten it.");
            }
            return count;
        };
        return new Edit(
                frames.applyAsLong("dissolve"), frames.applyAsLong("fadeIn"), frames.applyAsLong("fadeOut"), handles);
    }

    /** Returns an error located at the shot's {@code dissolve}, which must have been set. */
    BadInputException refusal(String message) {
        return Objects.requireNonNull(spans.get("dissolve")).place().error(message);
    }
}
