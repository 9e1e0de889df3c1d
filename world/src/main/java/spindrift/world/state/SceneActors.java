package spindrift.world.state;

import java.util.List;
import java.util.function.Function;
import spindrift.actors.entity.Actor;
import spindrift.actors.entity.ActorEnvironment;
import spindrift.actors.entity.DrawList;
import spindrift.actors.entity.FrozenEnvironment;
import spindrift.actors.ship.Fleet;
import spindrift.actors.ship.ShipActor;
import spindrift.actors.ship.VoyageSnapshot;
import spindrift.core.cache.Caches;
import spindrift.core.time.Time;
import spindrift.film.ClockMap;
import spindrift.world.scene.WorldScene;

/** One scene's actors, which every shot of it shares. */
public final class SceneActors {
    private record CacheKey(WorldScene scene, long seed) {}

    /** A cache, so that a script's cameras and its frames share one simulation. */
    private static final Function<CacheKey, SceneActors> CACHE =
            Caches.memoize(16, key -> new SceneActors(key.scene(), key.seed()));

    private final SceneEnvironment shared;
    private final ActorEnvironment environment;
    private final List<Actor> actors;

    private SceneActors(WorldScene scene, long seed) {
        shared = new SceneEnvironment(scene, seed);
        environment = shared;
        actors = shared.actors().all();
    }

    private SceneActors(SceneActors simulated, FrozenEnvironment drawn) {
        shared = simulated.shared;
        environment = drawn;
        actors = simulated.actors.stream().map(actor -> actor.drawnIn(drawn)).toList();
    }

    public static SceneActors of(WorldScene scene, long seed) {
        return CACHE.apply(new CacheKey(scene, seed));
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
        return actors;
    }

    /** Returns the simulated actors. The others are closed-form functions of time. */
    public List<ShipActor> ships() {
        return actors.stream()
                .filter(ShipActor.class::isInstance)
                .map(ShipActor.class::cast)
                .toList();
    }

    public VoyageSnapshot snapshotAt(long tick) {
        ShipActor.requireWithinLimit("The record", (double) tick / ShipActor.TICKS_PER_SECOND);
        return Fleet.of(shared).snapshotAt(tick);
    }

    /** Returns each actor's items. */
    List<DrawList> drawListsAt(double sceneS) {
        return actors.stream().map(actor -> actor.drawListAt(sceneS)).toList();
    }
}
