package spindrift.terrain.archipelago;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import spindrift.core.math.Scalars;
import spindrift.core.math.Vec2;
import spindrift.core.noise.Hash;
import spindrift.core.noise.RandomStream;
import spindrift.terrain.island.Island;
import spindrift.terrain.island.IslandSpec;
import spindrift.terrain.island.Recipe;

/** Places a world's natural islands. Most squares of a grid contain one chain, which never leaves its square. */
public record Archipelago(long seed) {
    /** The distance beyond which haze hides an island. */
    public static final double VISIBLE_RANGE_M = 40_000;

    /** The radius around the world's origin that has no natural islands, to leave room for a script's own. */
    public static final double CLEAR_M = 15_000;

    /** A natural island is removed if its shelf would come this near that of a staged island. */
    private static final double MIN_GAP_M = 2000;

    private static final double SQUARE_M = 50_000;
    private static final double CHAIN_CHANCE = 0.85;
    private static final int MIN_CHAIN_ISLANDS = 2;
    private static final int MAX_CHAIN_ISLANDS = 6;
    private static final double SHORTEST_LINK_M = 2600;
    private static final double LONGEST_LINK_M = 4600;
    private static final double MARGIN_M = MAX_CHAIN_ISLANDS / 2.0 * LONGEST_LINK_M + 2000;
    private static final double SPECIAL_RECIPE_CHANCE = 1.0 / 3;

    /** The side, in squares, of the area within which names are unique. */
    private static final int NAMED_SQUARES = (int) Math.sqrt((double) IslandNames.SLOTS / MAX_CHAIN_ISLANDS);

    /** Returns the staged and then the natural islands in sight of a position, in an order independent of it. */
    public List<Island> visibleFrom(Vec2 placeM, List<Island> staged) {
        Stream<Island> natural = within(placeM, VISIBLE_RANGE_M).filter(island -> !isDisplaced(island, staged));
        Stream<Island> stagedInSight = staged.stream()
                .filter(island ->
                        isWithin(island, placeM, VISIBLE_RANGE_M + island.spec().halfExtentM()));
        return Stream.concat(stagedInSight, natural).toList();
    }

    /** Returns the natural islands whose centres lie within a distance of a position. */
    public Stream<Island> within(Vec2 placeM, double distanceM) {
        return squares(placeM.z(), distanceM)
                .flatMap(row -> squares(placeM.x(), distanceM).flatMap(column -> chainIn(column, row).stream()))
                .filter(island -> isWithin(island, placeM, distanceM) && !isWithin(island, Vec2.ZERO, CLEAR_M));
    }

    /** Returns whether a natural island is removed to make room for the staged ones. */
    public static boolean isDisplaced(Island natural, List<Island> staged) {
        return staged.stream().anyMatch(other -> isTooClose(natural, other));
    }

    /** Returns the name of a natural island. A name recurs no nearer than 1,400 km. */
    public String nameOf(Island natural) {
        long column = (long) Math.floor(natural.centreM().x() / SQUARE_M);
        long row = (long) Math.floor(natural.centreM().z() / SQUARE_M);
        int place = chainIn(column, row).indexOf(natural.uncleared());
        if (place < 0) {
            throw new IllegalArgumentException(natural + " is not of this archipelago");
        }
        int square = Math.floorMod(column, NAMED_SQUARES) * NAMED_SQUARES + Math.floorMod(row, NAMED_SQUARES);
        return IslandNames.of(seed, natural.spec().biome(), square * MAX_CHAIN_ISLANDS + place);
    }

    private static Stream<Long> squares(double middleM, double distanceM) {
        return LongStream.rangeClosed((long) Math.floor((middleM - distanceM) / SQUARE_M), (long)
                        Math.floor((middleM + distanceM) / SQUARE_M))
                .boxed();
    }

    private static boolean isWithin(Island island, Vec2 placeM, double distanceM) {
        return island.centreM().distanceTo(placeM) <= distanceM;
    }

    private static boolean isTooClose(Island island, Island other) {
        double apartM = island.spec().halfExtentM() + other.spec().halfExtentM() + MIN_GAP_M;
        return isWithin(island, other.centreM(), apartM);
    }

    /** Returns a square's chain: an arc, as over a hot spot, from young and large islands to old and small ones. */
    private List<Island> chainIn(long column, long row) {
        long chainSeed = Hash.of(Hash.of(seed, "archipelago"), column, row);
        RandomStream random = new RandomStream(chainSeed);
        if (random.unit() > CHAIN_CHANCE) {
            return List.of();
        }
        Vec2 middleM = new Vec2(
                column * SQUARE_M + random.between(MARGIN_M, SQUARE_M - MARGIN_M),
                row * SQUARE_M + random.between(MARGIN_M, SQUARE_M - MARGIN_M));
        int count = MIN_CHAIN_ISLANDS + random.below(MAX_CHAIN_ISLANDS - MIN_CHAIN_ISLANDS + 1);
        double linkM = random.between(SHORTEST_LINK_M, LONGEST_LINK_M);
        double bearingDeg = random.between(0, 360);
        double turnDeg = random.between(-12, 12);
        List<Island> chain = new ArrayList<>();
        for (int index = 0; index < count; index++) {
            double links = index - (count - 1) / 2.0;
            Vec2 centreM = middleM.plus(
                            Vec2.ofBearing(bearingDeg + turnDeg * links).times(links * linkM))
                    .plus(random.direction().times(random.between(0, 0.15) * linkM));
            // Positions are whole metres, so that a script can repeat them exactly.
            Vec2 roundM = new Vec2(Math.rint(centreM.x()), Math.rint(centreM.z()));
            chain.add(new Island(specOf(random, roundM, index / (count - 1.0)), roundM));
        }
        return chain;
    }

    private IslandSpec specOf(RandomStream random, Vec2 centreM, double along) {
        Recipe[] recipes = Recipe.values();
        Recipe recipe =
                random.unit() < SPECIAL_RECIPE_CHANCE ? recipes[1 + random.below(recipes.length - 1)] : Recipe.PLAIN;
        double radiusM = Math.rint(Scalars.mix(480, 230, along) * random.between(0.7, 1.25));
        double age = Math.rint(100 * (Scalars.mix(0.3, 0.8, along) + random.between(-0.1, 0.1))) / 100;
        return new IslandSpec(random.below(1_000_000), recipe, BiomeMap.biomeAt(seed, centreM), radiusM, age);
    }
}
