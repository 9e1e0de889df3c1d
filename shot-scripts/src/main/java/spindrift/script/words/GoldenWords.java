package spindrift.script.words;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import spindrift.engine.criteria.Criteria;
import spindrift.engine.criteria.Expectation;
import spindrift.engine.criteria.Limits;
import spindrift.engine.criteria.Region;
import spindrift.engine.criteria.Ruler;
import spindrift.engine.error.BadInputException;
import spindrift.engine.time.FrameRate;
import spindrift.engine.time.Time;
import spindrift.script.value.Arguments;
import spindrift.script.value.Measure;
import spindrift.script.value.Place;
import spindrift.script.value.Spelling;
import spindrift.script.value.Values;
import spindrift.world.film.Golden;
import spindrift.world.film.Limit;
import spindrift.world.film.Names;

/** Collects a shot's golden frames, regions and expectations in any order, and links them when the shot ends. */
final class GoldenWords {
    private record Mark(String label, Time at, Limits limits, List<String> masks, Place place) {}

    private record Range(double low, double high) {}

    private record Claim(
            String region, Optional<String> golden, Optional<String> variant, Map<Ruler, Range> ranges, Place place) {}

    private final List<Mark> marks = new ArrayList<>();
    private final List<Region> regions = new ArrayList<>();
    private final List<Claim> claims = new ArrayList<>();

    void golden(Map<String, ?> named, String label) {
        Names.check("A golden frame's label", label);
        if (marks.stream().anyMatch(mark -> Names.same(mark.label(), label))) {
            throw new BadInputException("Two golden frames of this shot are labelled '" + label + "'. Rename one.");
        }
        Arguments arguments = new Arguments("golden", named, "at", "mean", "window", "max", "mask");
        Limits limits = new Limits(
                arguments.optional("mean", GoldenWords::plain).orElse(Limits.USUAL.mean()),
                arguments.optional("window", GoldenWords::plain).orElse(Limits.USUAL.window()),
                arguments.optional("max", GoldenWords::plain).orElse(Limits.USUAL.max()));
        List<String> masks = arguments.optional("mask", GoldenWords::names).orElse(List.of());
        marks.add(new Mark(label, arguments.required("at", Values::time), limits, masks, Place.here()));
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
        List<String> rulers = Arrays.stream(Ruler.values()).map(Ruler::word).toList();
        Arguments arguments = new Arguments(
                "expect",
                named,
                Stream.concat(rulers.stream(), Stream.of("golden", "when")).toArray(String[]::new));
        Map<Ruler, Range> ranges = new EnumMap<>(Ruler.class);
        for (Ruler ruler : Ruler.values()) {
            arguments.optional(ruler.word(), GoldenWords::range).ifPresent(range -> ranges.put(ruler, range));
        }
        if (ranges.isEmpty()) {
            throw new BadInputException("'expect' needs a range for one of " + String.join(":, ", rulers) + ":.");
        }
        Optional<String> variant = arguments.optional("when", Values::text);
        if (variant.filter(text -> !text.matches("\\d+x\\d+-(draft|standard|final)(-.+)?"))
                .isPresent()) {
            throw new BadInputException("'when:' names settings as a baseline's file does, like '640x360-standard'.");
        }
        claims.add(new Claim(region, arguments.optional("golden", Values::text), variant, ranges, Place.here()));
    }

    private static double plain(String subject, Object value) {
        return Values.number(subject, value, Measure.PLAIN);
    }

    private static List<String> names(String subject, Object value) {
        return (value instanceof List<?> list ? list : List.of(value))
                .stream().map(name -> Values.text(subject, name)).toList();
    }

    /** Parses a range. Groovy's {@code 0.2..0.6} is a list holding only 0.2, so its bounds are read instead. */
    private static Range range(String subject, Object value) {
        Object ends = value instanceof groovy.lang.Range<?> span ? List.of(span.getFrom(), span.getTo()) : value;
        if (!(ends instanceof List<?> pair) || pair.size() != 2) {
            throw Values.mismatch(subject, "a range, [low, high]", value);
        }
        Range range = new Range(
                Values.number(subject, pair.get(0), Measure.PLAIN), Values.number(subject, pair.get(1), Measure.PLAIN));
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

    private Region regionOf(String name, Place place) {
        List<String> names = known().map(Region::name).toList();
        return known().filter(region -> Names.same(region.name(), name))
                .findFirst()
                .orElseThrow(() -> place.refusal("This shot has no region '" + name + "'."
                        + Spelling.suggestion(name, names) + " Add one: " + Vocabulary.SHOT.usage("region")));
    }

    List<Golden> goldens(Time duration, FrameRate rate, long frameCount) {
        List<Golden> goldens = marks.isEmpty()
                ? List.of(new Golden("first", 0, new Criteria(Limits.USUAL, List.of(), expectationsOf("first"))))
                : marks.stream()
                        .map(mark -> goldenOf(mark, duration, rate, frameCount))
                        .toList();
        for (Claim claim : claims) {
            if (claim.golden.isPresent()
                    && goldens.stream().noneMatch(golden -> Names.same(golden.label(), claim.golden.get()))) {
                throw claim.place.refusal("This shot has no golden frame '" + claim.golden.get() + "'. It has "
                        + goldens.stream()
                                .map(golden -> "'" + golden.label() + "'")
                                .collect(Collectors.joining(", ")) + ".");
            }
            if (claim.ranges.containsKey(Ruler.SHIMMER) && frameCount < Ruler.SHIMMER_FRAMES) {
                throw claim.place.refusal(
                        "Shimmer is measured over " + Ruler.SHIMMER_FRAMES + " frames. Lengthen the shot.");
            }
        }
        return goldens;
    }

    private Golden goldenOf(Mark mark, Time duration, FrameRate rate, long frameCount) {
        if (mark.at().before(Time.ZERO) || !mark.at().before(duration)) {
            throw mark.place()
                    .refusal("The golden frame '" + mark.label() + "' is outside its shot, whose frames run from 0 to "
                            + Limit.plain(rate.secondsAt(frameCount - 1)) + " s. Move it, or lengthen the shot.");
        }
        List<Region> masks =
                mark.masks.stream().map(name -> regionOf(name, mark.place)).toList();
        return new Golden(
                mark.label(),
                Math.min(rate.nearestFrame(mark.at().seconds()), frameCount - 1),
                new Criteria(mark.limits, masks, expectationsOf(mark.label)));
    }

    private List<Expectation> expectationsOf(String label) {
        return claims.stream()
                .filter(claim -> Names.same(claim.golden.orElse(label), label))
                .flatMap(claim -> claim.ranges.entrySet().stream()
                        .map(range -> new Expectation(
                                regionOf(claim.region, claim.place),
                                range.getKey(),
                                range.getValue().low,
                                range.getValue().high,
                                claim.variant)))
                .toList();
    }
}
