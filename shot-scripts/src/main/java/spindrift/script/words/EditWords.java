package spindrift.script.words;

import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.ToLongFunction;
import spindrift.engine.error.BadInputException;
import spindrift.engine.time.FrameRate;
import spindrift.engine.time.Time;
import spindrift.script.value.Place;
import spindrift.script.value.Values;
import spindrift.world.film.Edit;

/** Collects a shot's dissolve and fades, and converts them to whole frames once its length is known. */
final class EditWords {
    private record Span(Time time, Place place) {}

    private final Map<String, Span> spans = new HashMap<>();

    void set(String word, Object span) {
        spans.put(word, new Span(Values.span("The length of '" + word + "'", span), Place.here()));
    }

    Edit toEdit(FrameRate rate, long frameCount, Optional<Long> handles) {
        ToLongFunction<String> frames = word -> {
            Span span = spans.get(word);
            long count = span == null ? 0 : rate.nearestFrame(span.time().seconds());
            if (span != null && count > (word.equals("dissolve") ? 2 : 1) * frameCount) {
                throw span.place().refusal("This '" + word + "' does not fit in its shot. Shorten it.");
            }
            return count;
        };
        return new Edit(
                frames.applyAsLong("dissolve"), frames.applyAsLong("fadeIn"), frames.applyAsLong("fadeOut"), handles);
    }

    /** Returns an error located at the shot's {@code dissolve}, which must have been set. */
    BadInputException refusal(String message) {
        return Objects.requireNonNull(spans.get("dissolve")).place().refusal(message);
    }
}
