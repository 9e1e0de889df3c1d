package spindrift.studio.scout;

import java.util.Locale;
import java.util.Optional;
import spindrift.core.math.Vec3;
import spindrift.sky.atmosphere.Sun;
import spindrift.sky.weather.StormCell;
import spindrift.terrain.island.Biome;
import spindrift.world.query.NamedIsland;
import spindrift.world.query.WorldTime;

/**
 * One scout match: an island at a moment, and a camera for it.
 *
 * @param storm the storm behind the island, if one was asked for
 * @param score from 0 to 1, for ranking the matches of one query
 */
public record ScoutMatch(
        NamedIsland island, WorldTime moment, Optional<StormCell> storm, IslandFraming framing, double score) {
    /** Returns a copy with its score multiplied by a factor. */
    ScoutMatch scaledBy(double share) {
        return new ScoutMatch(island, moment, storm, framing, score * share);
    }

    /** Returns a summary such as "Kalanui, a tropical atoll, at 17:40 on day 3". */
    public String headline() {
        return island.name() + (island.spec().biome() == Biome.ARID ? ", an " : ", a ") + island.kind() + ", at "
                + moment.clock() + " on day " + moment.day();
    }

    /** Returns a description of the storm and the sun. */
    public String sky() {
        Vec3 sun = Sun.directionAt((double) moment.seconds());
        String light = String.format(
                Locale.ROOT,
                "The sun's elevation is %.0f, and its bearing %.0f.",
                sun.elevationDeg(),
                sun.flat().bearingDeg());
        return storm.map(this::describe).orElse("") + (sun.y() > 0 ? light : "The sun is down.");
    }

    private String describe(StormCell cell) {
        String km = Lengths.km(island.distanceM(cell.centreM()));
        return String.format(Locale.ROOT, "A storm of strength %.2f lies %s km behind it. ", cell.intensity(), km);
    }
}
