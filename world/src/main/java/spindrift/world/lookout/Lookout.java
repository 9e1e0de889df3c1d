package spindrift.world.lookout;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import spindrift.engine.error.Cancellation;
import spindrift.engine.math.Vec2;
import spindrift.sky.weather.StormCell;
import spindrift.sky.weather.StormField;
import spindrift.terrain.archipelago.Archipelago;
import spindrift.terrain.island.Island;
import spindrift.world.film.WorldScene;

/**
 * Searches one world for islands and storms.
 *
 * @param staged a scene's scripted islands, which replace natural ones that overlap them
 */
public record Lookout(long seed, List<NamedIsland> staged) {
    /** The largest search radius. Natural islands within this distance of a place all have different names. */
    public static final double FURTHEST_M = 600_000;

    public static final int STORM_SEARCH_DAYS = 120;

    /** A storm cell that matched a search, and the time at which it matched. */
    public record Sighting(Moment moment, StormCell cell) {}

    public Lookout {
        staged = List.copyOf(staged);
    }

    /** Creates a search of the natural world alone. */
    public Lookout(long seed) {
        this(seed, List.of());
    }

    public static Lookout of(long seed, WorldScene scene) {
        return new Lookout(
                seed,
                scene.islands().stream()
                        .map(island -> new NamedIsland(island.name(), island.placed(scene.locationM())))
                        .toList());
    }

    /** Returns the matching islands whose centres lie within a distance of a place, nearest first. */
    public List<NamedIsland> islands(Vec2 placeM, double distanceM, IslandFilter filter) {
        Archipelago archipelago = new Archipelago(seed);
        List<Island> own = staged.stream().map(NamedIsland::island).toList();
        Stream<NamedIsland> natural = archipelago
                .within(placeM, distanceM)
                .filter(island -> !Archipelago.givesWay(island, own))
                .map(island -> new NamedIsland(archipelago.nameOf(island), island));
        return Stream.concat(staged.stream().filter(island -> island.distanceM(placeM) <= distanceM), natural)
                .filter(filter::admits)
                .sorted(Comparator.comparingDouble(island -> island.distanceM(placeM)))
                .toList();
    }

    /**
     * Returns the first natural storm from {@code fromS} on that is at its peak, has at least this strength, and has
     * its eye within a distance of a place. Only whole minutes are tested.
     */
    public Optional<Sighting> nextStorm(Vec2 placeM, double distanceM, double strength, double fromS) {
        StormField field = new StormField(seed);
        long firstMinute = (long) Math.ceil(fromS / Moment.MINUTE_S);
        for (int day = 0; day < STORM_SEARCH_DAYS; day++) {
            Cancellation.check();
            long startS = firstMinute * Moment.MINUTE_S + (long) day * Moment.DAY_S;
            long endS = startS + Moment.DAY_S;
            Optional<Sighting> first = field.lives(placeM, distanceM, (double) startS, (double) endS).stream()
                    .filter(life -> life.peak() >= strength)
                    .flatMap(life -> primeOf(life, startS, endS))
                    .filter(seen -> seen.cell.centreM().minus(placeM).length() <= distanceM)
                    .min(Comparator.comparingLong(seen -> seen.moment.seconds()));
            if (first.isPresent()) {
                return first;
            }
        }
        return Optional.empty();
    }

    /** Returns the cell at each whole minute between two times when it is at peak intensity. */
    private static Stream<Sighting> primeOf(StormField.Life life, long startS, long endS) {
        long bornS = (long) Math.ceil(life.bornS() / Moment.MINUTE_S) * Moment.MINUTE_S;
        return LongStream.iterate(
                        Math.max(startS, bornS),
                        timeS -> timeS < endS && (double) timeS < life.bornS() + life.lifeS(),
                        timeS -> timeS + Moment.MINUTE_S)
                .mapToObj(timeS -> new Sighting(new Moment(timeS), life.at((double) timeS)))
                .filter(seen -> seen.cell.intensity() >= life.peak());
    }
}
