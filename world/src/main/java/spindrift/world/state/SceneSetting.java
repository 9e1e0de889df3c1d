package spindrift.world.state;

import java.util.LinkedHashMap;
import java.util.Map;
import spindrift.engine.math.Vec2;
import spindrift.engine.time.Time;
import spindrift.sky.atmosphere.Sun;
import spindrift.terrain.island.Island;
import spindrift.world.cast.Setting;
import spindrift.world.film.Scene;

/** A scene's world with its two clocks running together, so that every shot of it sees the same voyages. */
final class SceneSetting implements Setting {
    private final Scene scene;
    private final long seed;
    private final Forecast forecast;

    SceneSetting(Scene scene, long seed) {
        this.scene = scene;
        this.seed = seed;
        forecast = new Forecast(seed, scene.start(), scene.locationM(), scene.weather());
    }

    @Override
    public long seed() {
        return seed;
    }

    @Override
    public Vec2 locationM() {
        return scene.locationM();
    }

    @Override
    public double waterM(Vec2 atM, double sceneS) {
        return 0;
    }

    @Override
    public double groundM(Vec2 atM) {
        return -32;
    }

    @Override
    public Vec2 windMps(double sceneS) {
        return forecast.conditionsAt(Time.ofSeconds(sceneS)).weather().windMps();
    }

    @Override
    public double sunHeight(double sceneS) {
        return scene.heavens().sun().map(sun -> sun.directionAt(Math.max(sceneS, 0))).orElse(Sun.directionAt(scene.start().seconds() + sceneS)).y();
    }

    @Override
    public Map<String, Island> stagedIslands() {
        Map<String, Island> islands = new LinkedHashMap<>();
        scene.islands().forEach(staged -> islands.put(staged.name(), staged.placed(scene.locationM())));
        return islands;
    }
}
