package spindrift.world.state;

import java.util.List;
import spindrift.core.camera.Aim;
import spindrift.core.camera.CameraPose;
import spindrift.core.camera.CameraRig;
import spindrift.core.camera.CameraTrack;
import spindrift.core.camera.Motion;
import spindrift.core.curve.Curve;
import spindrift.core.math.Vec2;
import spindrift.core.math.Vec3;
import spindrift.core.time.Time;
import spindrift.film.timeline.ShotCamera;
import spindrift.ocean.spectrum.SeaState;
import spindrift.sky.lightning.Strike;
import spindrift.sky.weather.Weather;
import spindrift.terrain.archipelago.Archipelago;
import spindrift.terrain.island.Island;
import spindrift.world.scene.WorldScene;
import spindrift.world.weather.SceneWeather;

/**
 * Evaluates the weather, sea state, lightning and islands around one shot's camera. This is all that the synthesiser
 * reads, so its hash covers no actor. Frames count from the shot's start, and may lie outside it.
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

    /** Returns the surroundings of a still listener who faces north, at a position relative to the scene's origin. */
    public SurroundingsSampler heardAt(Vec3 positionM) {
        Curve zero = Curve.constant(0);
        CameraTrack still = new CameraTrack(
                Motion.fixed(positionM),
                new Aim.Angles(zero, zero),
                zero,
                camera.shot().camera().lensMm());
        return new SurroundingsSampler(
                new ShotCamera(camera.range(), camera.rate(), new CameraRig(still)), scene, seed);
    }

    /** Returns the world's clock at the scene's start. */
    public Time sceneStart() {
        return scene.start();
    }

    /** Returns the scripted and natural islands in sight of a world position, without their clearings. */
    public List<Island> islandsAround(Vec2 placeM) {
        List<Island> staged = scene.islands().stream()
                .map(island -> island.placed(scene.locationM()))
                .toList();
        return new Archipelago(seed).visibleFrom(placeM, staged);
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
