package spindrift.studio.scout;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import spindrift.world.lookout.IslandFilter;
import spindrift.world.lookout.Lookout;
import spindrift.world.lookout.NamedIsland;

/** Searches one world for islands, times and weather. It needs no device, and cooks nothing. */
public record Scout(long seed) {
    /** How many of the nearest matching islands have their weather searched. */
    static final int MOST_ISLANDS = 16;

    private static final double NEIGHBOURS_M = 4000;

    /** The score factor for each further match at the same island, so that the results vary. */
    private static final double REPEAT = 0.75;

    private static final int OTHER_SEEDS = 200;
    private static final int SEEDS_SHOWN = 3;

    /** Returns the best matches, best first, with at most one for each island and day. */
    public List<Find> find(Question question, int most) {
        return islands(question).stream()
                .flatMap(island -> bestAt(island, question).stream())
                .sorted(Comparator.comparingDouble(Find::score).reversed())
                .limit(most)
                .toList();
    }

    private List<NamedIsland> islands(Question question) {
        return new Lookout(seed)
                .islands(question.nearM(), question.withinM(), question.island()).stream()
                        .limit(MOST_ISLANDS)
                        .toList();
    }

    private List<Find> bestAt(NamedIsland island, Question question) {
        if (Thread.currentThread().isInterrupted()) {
            throw new CancellationException("Interrupted while scouting");
        }
        List<NamedIsland> neighbours = new Lookout(seed)
                .islands(island.centreM(), NEIGHBOURS_M, IslandFilter.ANY).stream()
                        .filter(other -> !other.equals(island))
                        .toList();
        List<Find> daily = LongStream.range(question.firstDay(), question.firstDay() + question.days())
                .parallel()
                .mapToObj(day -> question.light()
                        .momentsOf(day)
                        .flatMap(moment -> new Prospect(seed, island, neighbours, moment).finds(question.backdrop()))
                        .max(Comparator.comparingDouble(Find::score)))
                .flatMap(Optional::stream)
                .sorted(Comparator.comparingDouble(Find::score).reversed())
                .toList();
        return IntStream.range(0, daily.size())
                .mapToObj(index -> daily.get(index).times(StrictMath.pow(REPEAT, index)))
                .toList();
    }

    /** Explains why a query has no match, and lists each change to it that was found to give one. */
    public List<String> loosen(Question question) {
        return islands(question).isEmpty() ? loosenIsland(question) : loosenSky(question);
    }

    private List<String> loosenIsland(Question question) {
        IslandFilter wanted = question.island();
        List<String> advice = new ArrayList<>();
        advice.add("Seed " + seed + " has no " + wanted.description() + " within " + Lengths.km(question.withinM())
                + " km.");
        islands(question.withPlace(question.nearM(), Lookout.FURTHEST_M)).stream()
                .findFirst()
                .ifPresent(nearest -> advice.add(String.format(
                        Locale.ROOT,
                        "The nearest is %s, %s km away. Try --within %.0fkm.",
                        nearest.name(),
                        Lengths.km(nearest.distanceM(question.nearM())),
                        Math.ceil(nearest.distanceM(question.nearM()) / 1000))));
        List<NamedIsland> there = islands(question.withIsland(IslandFilter.ANY));
        if (!there.isEmpty()) {
            advice.add("Or ask for one that is there: "
                    + there.stream()
                            .map(island -> wanted.name().isPresent() ? island.name() : island.kind())
                            .distinct()
                            .collect(Collectors.joining(", "))
                    + ".");
        }
        List<String> seeds = LongStream.rangeClosed(1, wanted.name().isPresent() ? 0 : OTHER_SEEDS)
                .filter(other -> !new Scout(other).islands(question).isEmpty())
                .limit(SEEDS_SHOWN)
                .mapToObj(other -> "--seed " + other)
                .toList();
        if (!seeds.isEmpty()) {
            advice.add("Or try another world that has one: " + String.join(", ", seeds) + ".");
        }
        return advice;
    }

    private List<String> loosenSky(Question question) {
        List<String> advice = new ArrayList<>();
        int count = islands(question).size();
        advice.add(
                (count == 1 ? "One island fits, but it is not" : count + " islands fit, but none is") + " in plain view"
                        + question.backdrop().phrase() + question.light().phrase() + " in those days.");
        // The nearest island is enough to show that a change helps.
        Question nearest = question.withPlace(islands(question).get(0).centreM(), 1);
        int days = Question.MOST_DAYS;
        find(nearest.withDays(question.firstDay(), days), 1)
                .forEach(later -> advice.add("Day " + later.moment().day() + " has one. Try --days " + days + "."));
        List<String> lights = Stream.of(Light.values())
                .filter(light ->
                        !find(nearest.withSky(question.backdrop(), light), 1).isEmpty())
                .map(light -> "--light " + light.name().toLowerCase(Locale.ROOT))
                .toList();
        if (!lights.isEmpty()) {
            advice.add("Other hours have one. Try " + String.join(", ", lights) + ".");
        }
        if (!find(question.withSky(Backdrop.ANY, question.light()), 1).isEmpty()) {
            advice.add("Or stage the sky yourself with weather { }, and ask with --sky any.");
        }
        return advice;
    }
}
