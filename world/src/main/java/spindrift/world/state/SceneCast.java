package spindrift.world.state;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import spindrift.world.cast.Actor;
import spindrift.world.cast.Cast;
import spindrift.world.cast.Setting;
import spindrift.world.film.Scene;
import spindrift.world.voyage.Snapshot;
import spindrift.world.voyage.Voyage;
import spindrift.world.wildlife.Wildlife;

/** One scene's actors, which every shot of it shares. */
public final class SceneCast {
    private record Staging(Scene scene, long seed) {}

    /** A script's cameras and its frames then share one simulation. */
    private static final Recent<Staging, SceneCast> KEPT =
            new Recent<>(16, staging -> new SceneCast(staging.scene(), staging.seed()));

    private final Setting setting;
    private final List<Voyage> voyages;
    private final List<Actor> actors = new ArrayList<>();

    private SceneCast(Scene scene, long seed) {
        setting = new SceneSetting(scene, seed);
        voyages = scene.cast().ships().stream()
                .map(ship -> new Voyage(ship, setting))
                .toList();
        actors.addAll(voyages);
        scene.cast().props().forEach(staged -> actors.add(new PropActor(staged, setting)));
        scene.cast().wildlife().forEach(staged -> actors.add(Wildlife.of(staged, setting)));
    }

    public static SceneCast of(Scene scene, long seed) {
        return KEPT.get(new Staging(scene, seed));
    }

    public Setting setting() {
        return setting;
    }

    public List<Actor> actors() {
        return Collections.unmodifiableList(actors);
    }

    /** The actors that are simulated. The rest are formulas of time. */
    public List<Voyage> voyages() {
        return voyages;
    }

    public Snapshot snapshotAt(long tick) {
        return new Snapshot(
                tick, voyages.stream().map(voyage -> voyage.stateAt(tick)).toList());
    }

    Cast at(double sceneS) {
        return actors.stream().map(actor -> actor.castAt(sceneS)).reduce(Cast.NONE, Cast::plus);
    }
}
