package spindrift.world.film;

import java.util.List;
import java.util.Optional;
import spindrift.engine.math.Vec2;
import spindrift.engine.time.Time;
import spindrift.terrain.island.Island;

/**
 * A place and what happens there. Its own times count from its start.
 *
 * @param start the world's clock at the scene's start, from midnight of day 0
 * @param locationM world position of the origin that other positions are relative to
 */
public record Scene(
        String name,
        Time start,
        Vec2 locationM,
        StagedWeather weather,
        StagedHeavens heavens,
        List<StagedStrike> strikes,
        List<Latch> latches,
        List<StagedIsland> islands,
        StagedCast cast) {
    public Scene {
        strikes = List.copyOf(strikes);
        latches = List.copyOf(latches);
        islands = List.copyOf(islands);
    }

    /** What the script calls an island of the world, if it staged it here. */
    public Optional<String> nameOf(Island island) {
        return islands.stream()
                .filter(staged -> staged.placed(locationM).equals(island))
                .map(StagedIsland::name)
                .findFirst();
    }
}
