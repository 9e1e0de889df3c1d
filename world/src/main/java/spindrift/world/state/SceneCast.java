package spindrift.world.state;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import spindrift.engine.cache.Recent;
import spindrift.engine.time.Time;
import spindrift.world.cast.Actor;
import spindrift.world.cast.Cast;
import spindrift.world.cast.HeldSetting;
import spindrift.world.cast.Setting;
import spindrift.world.film.ClockMap;
import spindrift.world.film.StagedWildlife;
import spindrift.world.film.WorldScene;
import spindrift.world.voyage.Snapshot;
import spindrift.world.voyage.Voyage;
import spindrift.world.wildlife.Wildlife;

/** One scene's actors, which every shot of it shares. */
public final class SceneCast {
    private record Staging(WorldScene scene, long seed) {}

    /** A cache, so that a script's cameras and its frames share one simulation. */
    private static final Recent<Staging, SceneCast> KEPT =
            new Recent<>(16, staging -> new SceneCast(staging.scene(), staging.seed()));

    private final SceneSetting shared;
    private final Setting setting;
    private final List<Voyage> voyages;
    private final List<Actor> actors = new ArrayList<>();

    private SceneCast(WorldScene scene, long seed) {
        shared = new SceneSetting(scene, seed);
        setting = shared;
        voyages = scene.cast().ships().stream()
                .map(ship -> new Voyage(ship, setting))
                .toList();
        actors.addAll(voyages);
        scene.cast().props().forEach(staged -> actors.add(new PropActor(staged, setting)));
        scene.cast().wildlife().forEach(staged -> actors.add(Wildlife.of(staged, setting)));
    }

    private SceneCast(SceneCast simulated, HeldSetting drawn) {
        shared = simulated.shared;
        setting = drawn;
        voyages =
                simulated.voyages.stream().map(voyage -> voyage.drawnIn(drawn)).toList();
        simulated.actors.forEach(actor -> actors.add(actor.drawnIn(drawn)));
    }

    public static SceneCast of(WorldScene scene, long seed) {
        return KEPT.get(new Staging(scene, seed));
    }

    /** Rejects animals that have no room in their scene. */
    public static void requireRoom(StagedWildlife animals, WorldScene scene, long seed) {
        Wildlife.of(animals, new SceneSetting(scene, seed));
    }

    /**
     * Returns the actors as a shot with these clocks draws them at one of its times. Where the clocks differ, as in a
     * time-lapse, the actors keep their tracks but use the sea, wind and sun of the sky clock.
     */
    public SceneCast drawnAt(ClockMap action, ClockMap sky, Time shotTime) {
        return action.equals(sky) ? this : new SceneCast(this, shared.heldAt(sky.sceneTimeAt(shotTime)));
    }

    public Setting setting() {
        return setting;
    }

    public List<Actor> actors() {
        return Collections.unmodifiableList(actors);
    }

    /** Returns the simulated actors. The others are closed-form functions of time. */
    public List<Voyage> voyages() {
        return voyages;
    }

    public Snapshot snapshotAt(long tick) {
        Voyage.requireWithinLimit("The record", (double) tick / Voyage.TICKS_PER_SECOND);
        return new Snapshot(
                tick, voyages.stream().map(voyage -> voyage.stateAt(tick)).toList());
    }

    Cast at(double sceneS) {
        return actors.stream().map(actor -> actor.castAt(sceneS)).reduce(Cast.NONE, Cast::plus);
    }
}
