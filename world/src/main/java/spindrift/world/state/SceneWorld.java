package spindrift.world.state;

import java.util.List;
import spindrift.engine.camera.CameraPose;
import spindrift.engine.math.Vec2;
import spindrift.engine.time.Clocks;
import spindrift.engine.time.TickCache;
import spindrift.engine.time.Time;
import spindrift.ocean.foam.FoamPast;
import spindrift.ocean.foam.FoamTick;
import spindrift.ocean.surface.Sea;
import spindrift.sky.atmosphere.Heavens;
import spindrift.sky.atmosphere.Sun;
import spindrift.sky.cloud.CloudKind;
import spindrift.sky.lightning.Bolt;
import spindrift.sky.lightning.Strike;
import spindrift.sky.state.Sky;
import spindrift.terrain.archipelago.Archipelago;
import spindrift.terrain.island.Island;
import spindrift.world.film.ClockMap;
import spindrift.world.film.StagedHeavens;
import spindrift.world.film.WorldScene;

/** Evaluates a scene's sky, sea, islands and actors at any time of one shot. */
final class SceneWorld {
    /** Storms further than this from the camera are hidden by haze. */
    private static final double STORMS_SEEN_M = CloudKind.THUNDERHEAD.reachM();

    /** The largest step of sky time between frames at which clouds still appear to move smoothly. */
    private static final double SMOOTH_STEP_S = 2;

    private final WorldScene scene;
    private final long seed;
    private final ShotClocks clocks;
    private final SceneCast cast;
    private final Forecast forecast;
    private final SceneLightning lightning;
    private final double prevailingFromDeg;
    private final TickCache<FoamTick> foamTicks = new TickCache<>(FoamTick.MEMORY + 1, this::foamTick);

    SceneWorld(WorldScene scene, long seed, ShotClocks clocks, SceneCast cast) {
        this.cast = cast;
        this.scene = scene;
        this.seed = seed;
        this.clocks = clocks;
        forecast = new Forecast(seed, scene.start(), scene.locationM(), scene.weather());
        lightning = new SceneLightning(scene, seed, forecast, clocks);
        prevailingFromDeg = forecast.prevailingFromDeg();
    }

    /** Returns a snapshot of weight 1 at a shot time. {@code frameBefore} is the previous frame's time. */
    Sample sample(CameraPose camera, Time now, Time frameBefore) {
        Time action = clocks.action().sceneTimeAt(now);
        Time skyTime = clocks.sky().sceneTimeAt(now);
        double actionS = scene.start().plus(action).seconds();
        double skyS = scene.start().plus(skyTime).seconds();
        Vec2 eyeM = eyeOf(camera);
        Conditions conditions = forecast.conditionsAt(skyTime);
        double stepS = skyTime.minus(clocks.sky().sceneTimeAt(frameBefore)).seconds();
        Sky sky = new Sky(
                heavensAt(skyTime, skyS),
                forecast.mapAt(skyTime, eyeM, STORMS_SEEN_M),
                forecast.windRunAt(skyTime),
                Math.max(stepS - SMOOTH_STEP_S, 0),
                lightning.boltsAt(action, clocks.action().sceneTimeAt(frameBefore), eyeM));
        return new Sample(
                1,
                seed,
                scene.locationM(),
                camera,
                new Clocks(actionS, skyS),
                conditions.weather(),
                sky,
                new Sea(conditions.sea(), prevailingFromDeg, FoamPast.at(actionS, foamTicks::at)),
                islands(camera),
                castAt(now).at(action.seconds()));
    }

    /** Returns the actors as they are drawn at a time of the shot. */
    SceneCast castAt(Time now) {
        return cast.drawnAt(clocks.action(), clocks.sky(), now);
    }

    WorldScene scene() {
        return scene;
    }

    /** Returns the scripted and natural islands that are within view distance of a camera. */
    List<Island> islands(CameraPose camera) {
        List<Island> staged = scene.islands().stream()
                .map(island -> island.placed(scene.locationM()))
                .toList();
        return new Archipelago(seed).seenFrom(eyeOf(camera), staged);
    }

    /** Returns the conditions around a camera at a shot time, for sound. */
    Surroundings surroundings(CameraPose camera, Time now) {
        Time skyTime = clocks.sky().sceneTimeAt(now);
        Vec2 eyeM = eyeOf(camera);
        return new Surroundings(
                scene.locationM(),
                camera,
                scene.start().plus(clocks.action().sceneTimeAt(now)),
                forecast.mapAt(skyTime, eyeM, 0).at(eyeM),
                forecast.conditionsAt(skyTime).sea());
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
        SceneLightning near = new SceneLightning(scene, seed, forecast, realTime);
        List<Strike> strikes = near.about(action, NearestStrike.SEARCH, eyeOf(camera));
        return near.held(NearestStrike.among(strikes, surroundings(camera, now)), action);
    }

    private Vec2 eyeOf(CameraPose camera) {
        return scene.locationM().plus(camera.position().flat());
    }

    private Heavens heavensAt(Time skyTime, double skyS) {
        StagedHeavens staged = scene.heavens();
        double timeS = Math.max(skyTime.seconds(), 0);
        Heavens natural = Heavens.of(
                staged.sun().map(sun -> sun.directionAt(timeS)).orElse(Sun.directionAt(skyS)),
                staged.moonPhase().map(phase -> phase.at(timeS)).orElse(Heavens.phaseAt(skyS)));
        return staged.moon()
                .map(moon -> new Heavens(natural.sun(), moon.directionAt(timeS), natural.moonPhase()))
                .orElse(natural);
    }

    private FoamTick foamTick(long index) {
        Time time = Time.ofFraction(index, FoamTick.PER_SECOND).minus(scene.start());
        return new FoamTick(index, forecast.conditionsAt(clocks.skyAt(time)).sea(), forecast.windRunAt(time));
    }
}
