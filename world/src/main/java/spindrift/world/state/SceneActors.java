package spindrift.world.state;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Function;
import spindrift.actors.entity.Actor;
import spindrift.actors.entity.ActorEnvironment;
import spindrift.actors.entity.DrawList;
import spindrift.actors.entity.FrozenEnvironment;
import spindrift.actors.ship.ShipActor;
import spindrift.actors.ship.VoyageSnapshot;
import spindrift.actors.spec.StagedWildlife;
import spindrift.actors.wildlife.Wildlife;
import spindrift.core.cache.Caches;
import spindrift.core.time.Time;
import spindrift.film.ClockMap;
import spindrift.world.scene.WorldScene;

/** One scene's actors, which every shot of it shares. */
public final class SceneActors {
    private record CacheKey(WorldScene scene, long seed) {}

    /** A cache, so that a script's cameras and its frames share one simulation. */
    private static final Function<CacheKey, SceneActors> KEPT =
            Caches.memoize(16, staging -> new SceneActors(staging.scene(), staging.seed()));

    private final SceneEnvironment shared;
    private final ActorEnvironment environment;
    private final List<ShipActor> ships;
    private final List<Actor> actors = new ArrayList<>();

    private SceneActors(WorldScene scene, long seed) {
        shared = new SceneEnvironment(scene, seed);
        environment = shared;
        ships = scene.cast().ships().stream()
                .map(ship -> new ShipActor(ship, environment))
                .toList();
        actors.addAll(ships);
        scene.cast().props().forEach(staged -> actors.add(new PropActor(staged, environment)));
        scene.cast().wildlife().forEach(staged -> actors.add(Wildlife.of(staged, environment)));
    }

    private SceneActors(SceneActors simulated, FrozenEnvironment drawn) {
        shared = simulated.shared;
        environment = drawn;
        ships = simulated.ships.stream().map(voyage -> voyage.drawnIn(drawn)).toList();
        simulated.actors.forEach(actor -> actors.add(actor.drawnIn(drawn)));
    }

    public static SceneActors of(WorldScene scene, long seed) {
        return KEPT.apply(new CacheKey(scene, seed));
    }

    /** Rejects animals that have no room in their scene. */
    public static void requireRoom(StagedWildlife animals, WorldScene scene, long seed) {
        Wildlife.of(animals, new SceneEnvironment(scene, seed));
    }

    /**
     * Returns the actors as a shot with these clocks draws them at one of its times. Where the clocks differ, as in a
     * time-lapse, the actors keep their tracks but use the sea, wind and sun of the sky clock.
     */
    public SceneActors drawnAt(ClockMap action, ClockMap sky, Time shotTime) {
        return action.equals(sky) ? this : new SceneActors(this, shared.frozenAt(sky.sceneTimeAt(shotTime)));
    }

    public ActorEnvironment environment() {
        return environment;
    }

    public List<Actor> actors() {
        return Collections.unmodifiableList(actors);
    }

    /** Returns the simulated actors. The others are closed-form functions of time. */
    public List<ShipActor> ships() {
        return ships;
    }

    public VoyageSnapshot snapshotAt(long tick) {
        ShipActor.requireWithinLimit("The record", (double) tick / ShipActor.TICKS_PER_SECOND);
        return new VoyageSnapshot(
                tick, ships.stream().map(voyage -> voyage.stateAt(tick)).toList());
    }

    DrawList drawListAt(double sceneS) {
        return actors.stream().map(actor -> actor.drawListAt(sceneS)).reduce(DrawList.EMPTY, DrawList::plus);
    }
}
