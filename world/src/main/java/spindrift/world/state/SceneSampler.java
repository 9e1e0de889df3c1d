package spindrift.world.state;

import java.util.List;
import java.util.function.Function;
import spindrift.core.cache.Caches;
import spindrift.core.camera.CameraPose;
import spindrift.core.math.Vec2;
import spindrift.core.math.Vec3;
import spindrift.core.time.Clocks;
import spindrift.core.time.Time;
import spindrift.film.ClockMap;
import spindrift.ocean.foam.FoamTick;
import spindrift.ocean.foam.FoamTimeline;
import spindrift.ocean.surface.SeaSnapshot;
import spindrift.sky.atmosphere.Sun;
import spindrift.sky.atmosphere.SunAndMoon;
import spindrift.sky.cloud.CloudKind;
import spindrift.sky.lightning.Bolt;
import spindrift.sky.lightning.Strike;
import spindrift.sky.state.SkyState;
import spindrift.terrain.archipelago.Archipelago;
import spindrift.terrain.island.Island;
import spindrift.world.scene.SunMoonSpec;
import spindrift.world.scene.WorldScene;
import spindrift.world.weather.MarineConditions;
import spindrift.world.weather.SceneWeather;

/** Evaluates a scene's sky, sea, islands and actors at any time of one shot. */
final class SceneSampler {
    /** Storms further than this from the camera are hidden by haze. */
    private static final double STORM_VISIBILITY_M = CloudKind.THUNDERHEAD.drawDistanceM();

    /** The largest step of sky time between frames at which clouds still appear to move smoothly. */
    private static final double SMOOTH_STEP_S = 2;

    private final WorldScene scene;
    private final long seed;
    private final ShotClocks clocks;
    private final SceneActors actors;
    private final SceneWeather weather;
    private final SceneLightning lightning;
    private final double prevailingFromDeg;
    private final Function<Long, FoamTick> foamTicks = Caches.memoize(2 * FoamTick.HISTORY_TICKS, this::foamTick);

    SceneSampler(WorldScene scene, long seed, ShotClocks clocks) {
        actors = SceneActors.of(scene, seed);
        this.scene = scene;
        this.seed = seed;
        this.clocks = clocks;
        weather = new SceneWeather(seed, scene.start(), scene.locationM(), scene.weather());
        lightning = new SceneLightning(scene, seed, weather, clocks);
        prevailingFromDeg = weather.prevailingFromDeg();
    }

    /** Returns a snapshot of weight 1 at a shot time. {@code frameBefore} is the previous frame's time. */
    SceneSnapshot sample(CameraPose camera, Time now, Time frameBefore) {
        Time action = clocks.action().sceneTimeAt(now);
        Time skyTime = clocks.sky().sceneTimeAt(now);
        double actionS = scene.start().plus(action).seconds();
        double skyS = scene.start().plus(skyTime).seconds();
        Vec2 eyeM = eyeOf(camera);
        MarineConditions conditions = weather.conditionsAt(skyTime);
        double stepS = skyTime.minus(clocks.sky().sceneTimeAt(frameBefore)).seconds();
        SkyState sky = new SkyState(
                sunAndMoonAt(skyTime, skyS),
                weather.mapAt(skyTime, eyeM, STORM_VISIBILITY_M),
                weather.windRunAt(skyTime),
                Math.max(stepS - SMOOTH_STEP_S, 0),
                lightning.boltsAt(action, clocks.action().sceneTimeAt(frameBefore), eyeM));
        return new SceneSnapshot(
                1,
                seed,
                scene.locationM(),
                camera,
                new Clocks(actionS, skyS),
                conditions.weather(),
                sky,
                new SeaSnapshot(conditions.sea(), prevailingFromDeg, FoamTimeline.at(actionS, foamTicks::apply)),
                islands(camera),
                actorsAt(now).drawListAt(action.seconds()));
    }

    /** Returns the actors as they are drawn at a time of the shot. */
    SceneActors actorsAt(Time now) {
        return actors.drawnAt(clocks.action(), clocks.sky(), now);
    }

    WorldScene scene() {
        return scene;
    }

    /** Returns the scripted and natural islands that are within view distance of a camera. */
    List<Island> islands(CameraPose camera) {
        List<Island> scripted = scene.islands().stream()
                .map(island -> island.placed(scene.locationM()))
                .toList();
        return new Archipelago(seed).visibleFrom(eyeOf(camera), scripted);
    }

    /** Returns the conditions around a camera at a shot time, for sound. */
    Surroundings surroundings(CameraPose camera, Time now) {
        Time skyTime = clocks.sky().sceneTimeAt(now);
        Vec2 eyeM = eyeOf(camera);
        return new Surroundings(
                scene.locationM(),
                camera,
                scene.start().plus(clocks.action().sceneTimeAt(now)),
                weather.mapAt(skyTime, eyeM, 0).at(eyeM),
                weather.conditionsAt(skyTime).sea());
    }

    /** Returns the strikes near a camera between two times of the world's action clock, inclusive. */
    List<Strike> strikes(CameraPose camera, Time from, Time to) {
        return lightning.between(from.minus(scene.start()), to.minus(scene.start()), eyeOf(camera));
    }

    /**
     * Returns the bolt nearest to a shot time, at its peak. The search runs both clocks in real time from there, so
     * that in a time-lapse the bolt comes from a storm that is in this frame.
     */
    Bolt nearestBolt(CameraPose camera, Time now) {
        Time action = clocks.action().sceneTimeAt(now);
        ShotClocks realTime = new ShotClocks(
                ClockMap.realTime(action), ClockMap.realTime(clocks.sky().sceneTimeAt(now)));
        Vec3 eyeM = camera.position().plus(scene.locationM().atHeight(0));
        return new SceneLightning(scene, seed, weather, realTime).nearestBolt(action, eyeM, camera);
    }

    private Vec2 eyeOf(CameraPose camera) {
        return scene.locationM().plus(camera.position().flat());
    }

    private SunAndMoon sunAndMoonAt(Time skyTime, double skyS) {
        SunMoonSpec scripted = scene.sunAndMoon();
        double timeS = Math.max(skyTime.seconds(), 0);
        SunAndMoon natural = SunAndMoon.of(
                scripted.sun().map(sun -> sun.directionAt(timeS)).orElse(Sun.directionAt(skyS)),
                scripted.moonPhase().map(phase -> phase.at(timeS)).orElse(SunAndMoon.phaseAt(skyS)));
        return scripted.moon()
                .map(moon -> new SunAndMoon(natural.sun(), moon.directionAt(timeS), natural.moonPhase()))
                .orElse(natural);
    }

    private FoamTick foamTick(long index) {
        Time time = Time.ofFraction(index, FoamTick.PER_SECOND).minus(scene.start());
        return new FoamTick(index, weather.conditionsAt(clocks.skyAt(time)).sea(), weather.windRunAt(time));
    }
}
