package spindrift.world.query;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import spindrift.core.math.Vec2;
import spindrift.core.task.Cancellation;
import spindrift.sky.weather.StormCell;
import spindrift.sky.weather.StormField;
import spindrift.terrain.archipelago.Archipelago;
import spindrift.terrain.island.Island;
import spindrift.world.scene.WorldScene;

/** Searches one world for islands and storms. A scene's scripted islands replace natural ones that they overlap. */
public record WorldSearch(long seed, List<NamedIsland> scripted) {
    /** The largest search radius. Natural islands within this distance of a place all have different names. */
    public static final double MAX_DISTANCE_M = 600_000;

    public static final int STORM_SEARCH_DAYS = 120;

    /** A storm cell that matched a search, and the time at which it matched. */
    public record StormMatch(WorldTime moment, StormCell cell) {}

    public WorldSearch {
        scripted = List.copyOf(scripted);
    }

    /** Creates a search of the natural world alone. */
    public WorldSearch(long seed) {
        this(seed, List.of());
    }

    public static WorldSearch of(long seed, WorldScene scene) {
        Stream<NamedIsland> scripted = scene.islands().stream()
                .map(island -> new NamedIsland(island.name(), island.placed(scene.locationM())));
        return new WorldSearch(seed, scripted.toList());
    }

    /** Returns the matching islands whose centres lie within a distance of a place, nearest first. */
    public List<NamedIsland> islands(Vec2 placeM, double distanceM, IslandFilter filter) {
        Archipelago archipelago = new Archipelago(seed);
        List<Island> own = scripted.stream().map(NamedIsland::island).toList();
        Stream<NamedIsland> natural = archipelago
                .within(placeM, distanceM)
                .filter(island -> !Archipelago.isDisplaced(island, own))
                .map(island -> new NamedIsland(archipelago.nameOf(island), island));
        return Stream.concat(scripted.stream().filter(island -> island.distanceM(placeM) <= distanceM), natural)
                .filter(filter::matches)
                .sorted(Comparator.comparingDouble(island -> island.distanceM(placeM)))
                .toList();
    }

    /**
     * Returns the first natural storm from {@code fromS} on that is at its peak, has at least this strength, and has
     * its eye within a distance of a place. Only whole minutes are tested.
     */
    public Optional<StormMatch> nextStorm(Vec2 placeM, double distanceM, double strength, double fromS) {
        StormField field = new StormField(seed);
        long firstMinute = (long) Math.ceil(fromS / WorldTime.MINUTE_S);
        for (int day = 0; day < STORM_SEARCH_DAYS; day++) {
            Cancellation.check();
            long startS = firstMinute * WorldTime.MINUTE_S + (long) day * WorldTime.DAY_S;
            long endS = startS + WorldTime.DAY_S;
            Optional<StormMatch> first = field.cellsBetween(placeM, distanceM, (double) startS, (double) endS).stream()
                    .filter(life -> life.peak() >= strength)
                    .flatMap(life -> peakMinutesOf(life, startS, endS))
                    .filter(match -> match.cell.centreM().minus(placeM).length() <= distanceM)
                    .min(Comparator.comparingLong(match -> match.moment.seconds()));
            if (first.isPresent()) {
                return first;
            }
        }
        return Optional.empty();
    }

    /** Returns the cell at each whole minute between two times when it is at peak intensity. */
    private static Stream<StormMatch> peakMinutesOf(StormField.CellLifetime life, long startS, long endS) {
        long bornS = (long) Math.ceil(life.bornS() / WorldTime.MINUTE_S) * WorldTime.MINUTE_S;
        return LongStream.iterate(
                        Math.max(startS, bornS),
                        timeS -> timeS < endS && (double) timeS < life.bornS() + life.lifeS(),
                        timeS -> timeS + WorldTime.MINUTE_S)
                .mapToObj(timeS -> new StormMatch(new WorldTime(timeS), life.at((double) timeS)))
                .filter(match -> match.cell.intensity() >= life.peak());
    }
}
