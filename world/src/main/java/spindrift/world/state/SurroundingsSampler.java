package spindrift.world.state;

import java.util.List;
import spindrift.core.camera.CameraPose;
import spindrift.core.math.Vec2;
import spindrift.core.time.Time;
import spindrift.film.timeline.ShotCamera;
import spindrift.ocean.spectrum.SeaState;
import spindrift.sky.lightning.Strike;
import spindrift.sky.weather.Weather;
import spindrift.world.scene.WorldScene;
import spindrift.world.weather.SceneWeather;

/**
 * Evaluates the weather, sea state and lightning around one shot's camera. This is all that sound reads, so the sound
 * hash covers no actor or terrain. Frames count from the shot's start, and may lie outside it.
 */
public final class SurroundingsSampler {
    private final ShotCamera camera;
    final WorldScene scene;
    final long seed;
    final ShotClocks clocks;
    final SceneWeather weather;
    final SceneLightning lightning;

    SurroundingsSampler(ShotCamera camera, WorldScene scene, long seed) {
        this.camera = camera;
        this.scene = scene;
        this.seed = seed;
        clocks = new ShotClocks(camera.shot().actionClock(), camera.shot().skyClock());
        weather = new SceneWeather(seed, scene.start(), scene.locationM(), scene.weather());
        lightning = new SceneLightning(scene, seed, weather, clocks);
    }

    public ShotCamera camera() {
        return camera;
    }

    /** Returns the conditions around a frame's camera. */
    public Surroundings at(long frame) {
        CameraPose pose = camera.poseAt(frame);
        Time action = scene.start().plus(clocks.action().sceneTimeAt(camera.timeAt(frame)));
        Time skyTime = clocks.sky().sceneTimeAt(camera.timeAt(frame));
        Weather local = weather.mapAt(skyTime, eyeOf(pose), 0).at(eyeOf(pose));
        SeaState sea = weather.conditionsAt(skyTime).sea();
        return new Surroundings(scene.locationM(), pose, action, local, sea);
    }

    /**
     * Returns the lightning strikes that a frame's camera could see or hear, in order of time. They begin between two
     * times of the world's action clock, inclusive. The cost grows with the seconds between the two.
     */
    public List<Strike> strikes(long frame, Time from, Time to) {
        return lightning.between(from.minus(scene.start()), to.minus(scene.start()), eyeOf(camera.poseAt(frame)));
    }

    /** Returns a camera's horizontal position in the world. */
    Vec2 eyeOf(CameraPose pose) {
        return scene.locationM().plus(pose.position().flat());
    }
}
