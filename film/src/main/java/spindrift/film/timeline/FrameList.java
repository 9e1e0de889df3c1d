package spindrift.film.timeline;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.LongStream;
import spindrift.core.error.BadInputException;

/** Frame numbers and inclusive ranges, such as {@code 5}, {@code 0-99}, {@code 1-4,99} or {@code 0-99x10}. */
public final class FrameList {
    private static final Pattern SPAN =
            Pattern.compile("(\\d{1,15})(?:\\s*-\\s*(\\d{1,15})(?:\\s*[xX]\\s*(\\d{1,15}))?)?");
    private static final long NONE = Long.MAX_VALUE;

    private record Span(long first, long last, long step) {
        long after(long frame) {
            long next = frame < first ? first : frame + step - (frame - first) % step;
            return next <= last ? next : NONE;
        }

        @Override
        public String toString() {
            if (first == last || (step > 1 && last - first == step)) {
                return first + (first == last ? "" : "," + last);
            }
            return first + "-" + last + (step == 1 ? "" : "x" + step);
        }
    }

    private final List<Span> spans;

    private FrameList(List<Span> spans) {
        this.spans = spans;
    }

    public static FrameList range(long first, long last) {
        return new FrameList(List.of(new Span(first, last, 1)));
    }

    /** Compacts a non-empty, ascending stream of frames. The same frames always give the same text. */
    public static FrameList of(LongStream frames) {
        List<Span> spans = new ArrayList<>();
        frames.forEach(frame -> {
            Span last = spans.isEmpty() ? null : spans.get(spans.size() - 1);
            if (last != null && (last.first == last.last || frame - last.last == last.step)) {
                spans.set(spans.size() - 1, new Span(last.first, frame, frame - last.last));
            } else if (last != null && last.step > 1 && last.last - last.first == last.step) {
                // Two frames do not establish a step, and the second may begin a run with another step.
                spans.set(spans.size() - 1, new Span(last.first, last.first, 1));
                spans.add(new Span(last.last, frame, frame - last.last));
            } else {
                spans.add(new Span(frame, frame, 1));
            }
        });
        return new FrameList(spans);
    }

    public static FrameList parse(String text) {
        return new FrameList(Arrays.stream(text.split(",", -1))
                .map(part -> span(part.strip(), text))
                .toList());
    }

    private static Span span(String part, String whole) {
        Matcher span = SPAN.matcher(part);
        if (!span.matches()) {
            throw new BadInputException(
                    "'" + whole + "' is not a list of frames. Write it like 5, 0-99, 1-4,99 or 0-99x10.");
        }
        long first = Long.parseLong(span.group(1));
        long last = span.group(2) == null ? first : Long.parseLong(span.group(2));
        long step = span.group(3) == null ? 1 : Long.parseLong(span.group(3));
        if (last < first) {
            throw new BadInputException("The range " + part + " runs backwards. Write " + last + "-" + first + ".");
        }
        if (step == 0) {
            throw new BadInputException("The range " + part + " has a step of 0. Use a step of 1 or more.");
        }
        return new Span(first, last - (last - first) % step, step);
    }

    /** Returns the frames in ascending order, without repeats. There is at least one. */
    public LongStream stream() {
        return LongStream.iterate(after(-1), frame -> frame != NONE, this::after);
    }

    public long last() {
        return spans.stream().mapToLong(Span::last).max().orElseThrow();
    }

    public boolean contains(long frame) {
        return after(frame - 1) == frame;
    }

    private long after(long frame) {
        long next = NONE;
        for (Span span : spans) {
            next = Math.min(next, span.after(frame));
        }
        return next;
    }

    /** Returns the text that {@link #parse} reads. */
    @Override
    public String toString() {
        return spans.stream().map(Span::toString).collect(Collectors.joining(","));
    }
}
