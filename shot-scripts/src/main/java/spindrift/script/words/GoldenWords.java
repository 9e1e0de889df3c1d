package spindrift.script.words;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import spindrift.core.criteria.Criteria;
import spindrift.core.criteria.Expectation;
import spindrift.core.criteria.FlipLimits;
import spindrift.core.criteria.Metric;
import spindrift.core.criteria.Region;
import spindrift.core.error.BadInputException;
import spindrift.core.limit.Limit;
import spindrift.core.limit.Names;
import spindrift.core.math.Measure;
import spindrift.core.script.Spelling;
import spindrift.core.time.FrameRate;
import spindrift.core.time.Time;
import spindrift.film.GoldenMarker;
import spindrift.script.value.Arguments;
import spindrift.script.value.ScriptValues;
import spindrift.script.value.SourceLocation;

/** Collects a shot's golden frames, regions and expectations in any order, and links them when the shot ends. */
final class GoldenWords {
    private record PendingGolden(String label, Time at, FlipLimits limits, List<String> masks, SourceLocation place) {}

    private record Range(double low, double high) {}

    private record PendingExpectation(
            String region,
            Optional<String> golden,
            Optional<String> variant,
            Map<Metric, Range> ranges,
            SourceLocation place) {}

    private final List<PendingGolden> pendingGoldens = new ArrayList<>();
    private final List<Region> regions = new ArrayList<>();
    private final List<PendingExpectation> pendingExpectations = new ArrayList<>();

    void golden(Map<String, ?> named, String label) {
        Names.check("A golden frame's label", label);
        if (pendingGoldens.stream().anyMatch(pending -> Names.same(pending.label(), label))) {
            throw new BadInputException("Two golden frames of this shot are labelled '" + label + "'. Rename one.");
        }
        Arguments arguments = new Arguments("golden", named, "at", "mean", "window", "max", "mask");
        FlipLimits limits = new FlipLimits(
                arguments.optional("mean", GoldenWords::plain).orElse(FlipLimits.DEFAULT.mean()),
                arguments.optional("window", GoldenWords::plain).orElse(FlipLimits.DEFAULT.window()),
                arguments.optional("max", GoldenWords::plain).orElse(FlipLimits.DEFAULT.max()));
        List<String> masks = arguments.optional("mask", GoldenWords::names).orElse(List.of());
        pendingGoldens.add(new PendingGolden(
                label, arguments.required("at", ScriptValues::time), limits, masks, SourceLocation.here()));
    }

    void region(Map<String, ?> named, String name) {
        Names.check("A region's name", name);
        if (known().anyMatch(region -> Names.same(region.name(), name))) {
            throw new BadInputException("This shot has a region named '" + name + "' already. Rename this one.");
        }
        Arguments arguments = new Arguments("region", named, "x", "y");
        Range across = arguments.optional("x", GoldenWords::range).orElse(new Range(0, 1));
        Range down = arguments.optional("y", GoldenWords::range).orElse(new Range(0, 1));
        regions.add(new Region(name, across.low, down.low, across.high, down.high));
    }

    void expect(Map<String, ?> named, String region) {
        List<String> metrics = Arrays.stream(Metric.values()).map(Metric::word).toList();
        Stream<String> known = Stream.concat(metrics.stream(), Stream.of("golden", "when"));
        Arguments arguments = new Arguments("expect", named, known.toArray(String[]::new));
        Map<Metric, Range> ranges = new EnumMap<>(Metric.class);
        for (Metric metric : Metric.values()) {
            arguments.optional(metric.word(), GoldenWords::range).ifPresent(range -> ranges.put(metric, range));
        }
        if (ranges.isEmpty()) {
            throw new BadInputException("'expect' needs a range for one of " + String.join(":, ", metrics) + ":.");
        }
        Optional<String> variant = arguments.optional("when", ScriptValues::text);
        if (variant.isPresent() && !variant.get().matches("\\d+x\\d+-(draft|standard|final)(-.+)?")) {
            throw new BadInputException("'when:' names settings as a baseline's file does, like '640x360-standard'.");
        }
        pendingExpectations.add(new PendingExpectation(
                region, arguments.optional("golden", ScriptValues::text), variant, ranges, SourceLocation.here()));
    }

    private static double plain(String subject, @Nullable Object value) {
        return ScriptValues.number(subject, value, Measure.PLAIN);
    }

    private static List<String> names(String subject, Object value) {
        return (value instanceof List<?> list ? list : List.of(value))
                .stream().map(name -> ScriptValues.text(subject, name)).toList();
    }

    /** Parses a range. Groovy's {@code 0.2..0.6} is a list holding only 0.2, so its bounds are read instead. */
    private static Range range(String subject, Object value) {
        Object ends = value instanceof groovy.lang.Range<?> span ? List.of(span.getFrom(), span.getTo()) : value;
        if (!(ends instanceof List<?> pair) || pair.size() != 2) {
            throw ScriptValues.mismatch(subject, "a range, [low, high]", value);
        }
        Range range = new Range(plain(subject, pair.get(0)), plain(subject, pair.get(1)));
        if (range.low > range.high) {
            throw new BadInputException(subject + " runs backwards. Put the lower number first.");
        }
        return range;
    }

    List<Region> regions() {
        return regions;
    }

    private Stream<Region> known() {
        return Stream.concat(Stream.of(Region.FRAME), regions.stream());
    }

    private Region regionOf(String name, SourceLocation place) {
        List<String> names = known().map(Region::name).toList();
        return known().filter(region -> Names.same(region.name(), name))
                .findFirst()
                .orElseThrow(() -> place.error("This shot has no region '" + name + "'."
                        + Spelling.suggestion(name, names) + " Add one: " + Vocabulary.SHOT.usage("region")));
    }

    List<GoldenMarker> goldens(Time duration, FrameRate rate, long frameCount) {
        List<GoldenMarker> goldens = pendingGoldens.isEmpty()
                ? List.of(new GoldenMarker(
                        "first", 0, new Criteria(FlipLimits.DEFAULT, List.of(), expectationsOf("first"))))
                : pendingGoldens.stream()
                        .map(pending -> goldenOf(pending, duration, rate, frameCount))
                        .toList();
        List<String> labels = goldens.stream().map(GoldenMarker::label).toList();
        for (PendingExpectation expectation : pendingExpectations) {
            String wanted = expectation.golden.orElse(null);
            if (wanted != null && labels.stream().noneMatch(label -> Names.same(label, wanted))) {
                throw expectation.place.error("This shot has no golden frame '" + wanted + "'. It has '"
                        + String.join("', '", labels) + "'.");
            }
            if (expectation.ranges.containsKey(Metric.SHIMMER) && frameCount < Metric.SHIMMER_FRAMES) {
                throw expectation.place.error(
                        "Shimmer is measured over " + Metric.SHIMMER_FRAMES + " frames. Lengthen the shot.");
            }
        }
        return goldens;
    }

    private GoldenMarker goldenOf(PendingGolden pending, Time duration, FrameRate rate, long frameCount) {
        if (pending.at.before(Time.ZERO) || !pending.at.before(duration)) {
            throw pending.place.error(
                    "The golden frame '" + pending.label + "' is outside its shot, whose frames run from 0 to "
                            + Limit.format(rate.secondsAt(frameCount - 1)) + " s. Move it, or lengthen the shot.");
        }
        List<Region> masks = pending.masks.stream()
                .map(name -> regionOf(name, pending.place))
                .toList();
        long frame = Math.min(rate.nearestFrame(pending.at.seconds()), frameCount - 1);
        return new GoldenMarker(
                pending.label, frame, new Criteria(pending.limits, masks, expectationsOf(pending.label)));
    }

    private List<Expectation> expectationsOf(String label) {
        List<Expectation> expectations = new ArrayList<>();
        for (PendingExpectation pending : pendingExpectations) {
            if (Names.same(pending.golden.orElse(label), label)) {
                Region region = regionOf(pending.region, pending.place);
                pending.ranges.forEach((metric, range) ->
                        expectations.add(new Expectation(region, metric, range.low, range.high, pending.variant)));
            }
        }
        return expectations;
    }
}
