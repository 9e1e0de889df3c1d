package spindrift.games.protocol;

import java.util.List;
import java.util.Optional;
import spindrift.games.take.GameEvent;

/** A request to step the game, to draw its last tick again, or to list its objects. With no camera, it uses its own. */
public record GameRequest(
        String type, long tick, double time, List<GameEvent> events, Drawing draw, Optional<FilmCamera> camera) {}
