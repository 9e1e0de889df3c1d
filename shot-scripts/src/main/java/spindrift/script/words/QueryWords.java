package spindrift.script.words;

import groovy.lang.Script;
import java.util.Arrays;
import java.util.Map;
import spindrift.core.error.BadInputException;
import spindrift.script.value.GroundPlace;
import spindrift.script.value.IslandPlace;
import spindrift.script.value.ScriptValues;
import spindrift.script.value.StormPlace;

/** The queries that a script may call anywhere. Every script inherits them. */
public abstract class QueryWords extends Script {
    QueryWords() {}

    /** Fails unless the film has this seed. It guards a place or a time that was found in one world. */
    @Word("requireSeed(7)")
    public void requireSeed(Object seed) {
        long required = ScriptValues.whole("The seed", seed);
        long actual = Evaluation.current().settings().seed();
        if (required != actual) {
            throw new BadInputException("These lines are for the world of seed " + required + ", but the film has seed "
                    + actual + ", with other islands and weather. Put film { seed(" + required
                    + ") } at the top, or find a place in this world: spindrift atlas --seed " + actual);
        }
    }

    /** Returns the island nearest to the scene's origin. */
    @Word("nearestIsland()")
    public IslandPlace nearestIsland() {
        return nearestIsland(Map.of());
    }

    /** Returns the nearest island of a recipe, biome or name, {@code within:} a distance of {@code near:}. */
    @Word("nearestIsland(recipe: 'atoll', within: 80.km)")
    public IslandPlace nearestIsland(Map<String, ?> named) {
        return Evaluation.current().queries().nearestIsland(named);
    }

    /** Returns the next natural storm to pass the scene's origin. */
    @Word("nextStorm()")
    public StormPlace nextStorm() {
        return nextStorm(Map.of());
    }

    /** Returns the next storm of a strength {@code within:} a distance of {@code near:}, {@code after:} a time. */
    @Word("nextStorm(near: nearestIsland(), within: 12.km)")
    public StormPlace nextStorm(Map<String, ?> named) {
        return Evaluation.current().queries().nextStorm(named);
    }

    /** Returns the height of the land or seabed at a query result, or at a position in the scene. */
    @Word("groundHeight([0, -900])")
    public double groundHeight(Object place) {
        return Evaluation.current().queries().groundHeight(place);
    }

    /** Returns the height of the land or seabed at x and z from the scene's origin. */
    @Word("groundHeight(0, -900)")
    public double groundHeight(Object x, Object z) {
        return groundHeight(Arrays.asList(x, z));
    }

    /** Returns the highest point of a staged island, or of one that a query found. */
    @Word("summit('cove')")
    public GroundPlace summit(Object island) {
        return Evaluation.current().queries().summit(island);
    }

    /** Returns an island's southern headland. */
    @Word("headland('cove')")
    public GroundPlace headland(Object island) {
        return headland(Map.of(), island);
    }

    /** Returns the raised, level ground of an island that reaches furthest towards a {@code bearing:}. */
    @Word("headland('cove', bearing: 220)")
    public GroundPlace headland(Map<String, ?> named, Object island) {
        return Evaluation.current().queries().headland(named, island);
    }

    /** Returns the foot of the flagstaff that a claim on an island puts up. */
    @Word("flagstaff('cove')")
    public GroundPlace flagstaff(Object island) {
        return Evaluation.current().queries().flagstaff(island);
    }

    /** Returns the sun's bearing when the scene starts. */
    @Word("sunBearing()")
    public double sunBearing() {
        return Evaluation.current().queries().sun().flat().bearingDeg();
    }

    /** Returns the sun's bearing at a time of day, or during a storm that a query found. */
    @Word("sunBearing('17:30')")
    public double sunBearing(Object time) {
        return WorldQueries.sunAt(time).flat().bearingDeg();
    }

    /** Returns the sun's elevation when the scene starts. */
    @Word("sunElevation()")
    public double sunElevation() {
        return Evaluation.current().queries().sun().elevationDeg();
    }

    /** Returns the sun's elevation at a time of day, or during a storm that a query found. */
    @Word("sunElevation('17:30')")
    public double sunElevation(Object time) {
        return WorldQueries.sunAt(time).elevationDeg();
    }
}
