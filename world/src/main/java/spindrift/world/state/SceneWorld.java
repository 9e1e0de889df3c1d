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

/** What a scene's sky and sea are doing at any moment of one shot. */
final class SceneWorld {
    /** Storms further than this from the eye have faded into the haze. */
    private static final double STORMS_SEEN_M = CloudKind.THUNDERHEAD.reachM();

    /** Clouds that move for no longer than this between frames are not seen to jump. */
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

    /** The whole of a frame's weight, at a time of the shot. {@code frameBefore} is that of the frame before. */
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

    /** Those that a camera is near enough to see, staged and natural. */
    List<Island> islands(CameraPose camera) {
        List<Island> staged = scene.islands().stream()
                .map(island -> island.placed(scene.locationM()))
                .toList();
        return new Archipelago(seed).seenFrom(eyeOf(camera), staged);
    }

    /** What a camera hears at a time of the shot. */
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

    /** The strikes about a camera between two times of the world's action clock, inclusive. */
    List<Strike> strikes(CameraPose camera, Time from, Time to) {
        return lightning.between(from.minus(scene.start()), to.minus(scene.start()), eyeOf(camera));
    }

    /**
     * The strike nearest to a time of the shot, at its peak. It is sought with both clocks running on from there in real
     * time, so that in a time-lapse it comes from a storm that is in this frame.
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
