package spindrift.studio.scout;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import spindrift.core.task.Cancellation;
import spindrift.world.query.IslandFilter;
import spindrift.world.query.NamedIsland;
import spindrift.world.query.WorldSearch;

/** Searches one world for islands, times and weather. It needs no device, and cooks nothing. */
public record Scout(long seed) {
    /** How many of the nearest matching islands have their weather searched. */
    static final int MAX_ISLANDS = 16;

    private static final double NEIGHBOURS_M = 4000;

    /** The score factor for each further match at the same island, so that the results vary. */
    private static final double REPEAT_FACTOR = 0.75;

    private static final int OTHER_SEEDS = 200;
    private static final int SEEDS_SHOWN = 3;

    /** Returns the best matches, best first, with at most one for each island and day. */
    public List<ScoutMatch> find(ScoutQuery query, int most) {
        return islands(query).stream()
                .flatMap(island -> bestAt(island, query).stream())
                .sorted(Comparator.comparingDouble(ScoutMatch::score).reversed())
                .limit(most)
                .toList();
    }

    private List<NamedIsland> islands(ScoutQuery query) {
        List<NamedIsland> all = new WorldSearch(seed).islands(query.nearM(), query.withinM(), query.island());
        return all.stream().limit(MAX_ISLANDS).toList();
    }

    private List<ScoutMatch> bestAt(NamedIsland island, ScoutQuery query) {
        Cancellation.check();
        List<NamedIsland> neighbours = new WorldSearch(seed)
                .islands(island.centreM(), NEIGHBOURS_M, IslandFilter.ANY).stream()
                        .filter(other -> !other.equals(island))
                        .toList();
        List<ScoutMatch> daily = LongStream.range(query.firstDay(), query.firstDay() + query.days())
                .parallel()
                .mapToObj(day -> query.timeOfDay()
                        .momentsOf(day)
                        .flatMap(moment -> new ViewScorer(seed, island, neighbours, moment).matches(query.backdrop()))
                        .max(Comparator.comparingDouble(ScoutMatch::score)))
                .flatMap(Optional::stream)
                .sorted(Comparator.comparingDouble(ScoutMatch::score).reversed())
                .toList();
        return IntStream.range(0, daily.size())
                .mapToObj(index -> daily.get(index).scaledBy(StrictMath.pow(REPEAT_FACTOR, index)))
                .toList();
    }

    /** Explains why a query has no match, and lists each change to it that was found to give one. */
    public List<String> suggestions(ScoutQuery query) {
        return islands(query).isEmpty() ? islandSuggestions(query) : skySuggestions(query);
    }

    private List<String> islandSuggestions(ScoutQuery query) {
        IslandFilter wanted = query.island();
        List<String> advice = new ArrayList<>();
        advice.add(
                "Seed " + seed + " has no " + wanted.description() + " within " + Lengths.km(query.withinM()) + " km.");
        islands(query.withPlace(query.nearM(), WorldSearch.MAX_DISTANCE_M)).stream()
                .findFirst()
                .ifPresent(nearest -> advice.add(String.format(
                        Locale.ROOT,
                        "The nearest is %s, %s km away. Try --within %.0fkm.",
                        nearest.name(),
                        Lengths.km(nearest.distanceM(query.nearM())),
                        Math.ceil(nearest.distanceM(query.nearM()) / 1000))));
        List<NamedIsland> there = islands(query.withIsland(IslandFilter.ANY));
        if (!there.isEmpty()) {
            advice.add("Or ask for one that is there: "
                    + there.stream()
                            .map(island -> wanted.name().isPresent() ? island.name() : island.kind())
                            .distinct()
                            .collect(Collectors.joining(", "))
                    + ".");
        }
        List<String> seeds = LongStream.rangeClosed(1, wanted.name().isPresent() ? 0 : OTHER_SEEDS)
                .filter(other -> !new Scout(other).islands(query).isEmpty())
                .limit(SEEDS_SHOWN)
                .mapToObj(other -> "--seed " + other)
                .toList();
        if (!seeds.isEmpty()) {
            advice.add("Or try another world that has one: " + String.join(", ", seeds) + ".");
        }
        return advice;
    }

    private List<String> skySuggestions(ScoutQuery query) {
        List<String> advice = new ArrayList<>();
        int count = islands(query).size();
        advice.add((count == 1 ? "One island fits, but it is not" : count + " islands fit, but none is")
                + " in plain view" + query.backdrop().phrase + query.timeOfDay().phrase + " in those days.");
        // The nearest island is enough to show that a change helps.
        ScoutQuery nearest = query.withPlace(islands(query).get(0).centreM(), 1);
        int days = ScoutQuery.MAX_DAYS;
        find(nearest.withDays(query.firstDay(), days), 1)
                .forEach(later -> advice.add("Day " + later.moment().day() + " has one. Try --days " + days + "."));
        List<String> lights = Stream.of(TimeOfDay.values())
                .filter(light ->
                        !find(nearest.withSky(query.backdrop(), light), 1).isEmpty())
                .map(light -> "--light " + light.name().toLowerCase(Locale.ROOT))
                .toList();
        if (!lights.isEmpty()) {
            advice.add("Other hours have one. Try " + String.join(", ", lights) + ".");
        }
        if (!find(query.withSky(Backdrop.ANY, query.timeOfDay()), 1).isEmpty()) {
            advice.add("Or stage the sky yourself with weather { }, and ask with --sky any.");
        }
        return advice;
    }
}
