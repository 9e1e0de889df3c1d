package spindrift.world.state;

import java.util.ArrayList;
import java.util.List;
import spindrift.world.cast.Actor;
import spindrift.world.cast.Cast;
import spindrift.world.cast.Setting;
import spindrift.world.film.Scene;
import spindrift.world.wildlife.Wildlife;

/** One scene's actors, which every shot of it shares. */
final class SceneCast {
    private final List<Actor> actors = new ArrayList<>();

    SceneCast(Scene scene, long seed) {
        Setting setting = new SceneSetting(scene, seed);
        scene.cast().props().forEach(staged -> actors.add(new PropActor(staged, setting)));
        scene.cast().wildlife().forEach(staged -> actors.add(Wildlife.of(staged, setting)));
    }

    List<Actor> actors() {
        return actors;
    }

    Cast at(double sceneS) {
        return actors.stream().map(actor -> actor.castAt(sceneS)).reduce(Cast.NONE, Cast::plus);
    }
}
