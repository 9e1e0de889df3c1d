package spindrift.world.state;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import spindrift.actors.entity.DrawList;
import spindrift.core.cache.Caches;
import spindrift.core.camera.CameraPose;
import spindrift.core.math.Vec2;
import spindrift.core.math.Vec3;
import spindrift.core.time.Clocks;
import spindrift.core.time.Time;
import spindrift.film.ClockMap;
import spindrift.film.Optics;
import spindrift.film.timeline.ShotCamera;
import spindrift.ocean.foam.FoamTick;
import spindrift.ocean.foam.FoamTimeline;
import spindrift.ocean.surface.SeaInstant;
import spindrift.ocean.surface.SeaSnapshot;
import spindrift.sky.atmosphere.SunAndMoon;
import spindrift.sky.cloud.CloudKind;
import spindrift.sky.lightning.Bolt;
import spindrift.sky.state.SkyKey;
import spindrift.sky.state.SkyKeys;
import spindrift.sky.state.SkyState;
import spindrift.sky.weather.WeatherMap;
import spindrift.terrain.island.Island;
import spindrift.world.scene.SunMoonSpec;
import spindrift.world.scene.WorldScene;
import spindrift.world.weather.MarineConditions;
import spindrift.world.weather.SceneWeather;

/** Evaluates the world through one shot's camera. Frames count from the shot's start, and may lie outside it. */
public final class ShotSampler {
    /** Storms further than this from the camera are hidden by haze. */
    private static final double STORM_VISIBILITY_M = CloudKind.THUNDERHEAD.drawDistanceM();

    /** The largest step of sky time between frames at which clouds still appear to move smoothly. */
    private static final double SMOOTH_STEP_S = 2;

    /** At a lower frame rate, keyframes of the sky would save too little. */
    private static final int MIN_FRAMES_PER_SKY_KEY = 4;

    private static final long SKY_KEY_FLICKS = Time.FLICKS_PER_SECOND / SkyKeys.PER_SECOND;

    private final SurroundingsSampler surroundings;
    private final ShotCamera camera;
    private final WorldScene scene;
    private final long seed;
    private final ShotClocks clocks;
    private final SceneActors actors;
    private final SceneObjects objects;
    private final SceneWeather weather;
    private final Optional<ChartSampler> chart;
    private final double prevailingFromDeg;
    private final Function<Long, FoamTick> foamTicks = Caches.memoize(2 * FoamTick.HISTORY_TICKS, this::foamTick);
    private final Function<Long, SkyKey> skyKeys = Caches.memoize(8, this::skyKey);
    private final Function<Long, SceneSnapshot> snapshots = Caches.memoize(1, this::sample);

    private ShotSampler(SurroundingsSampler surroundings) {
        this.surroundings = surroundings;
        camera = surroundings.camera();
        scene = surroundings.scene;
        seed = surroundings.seed;
        clocks = surroundings.clocks;
        weather = surroundings.weather;
        actors = SceneActors.of(scene, seed);
        objects = new SceneObjects(scene, actors);
        chart = camera.shot().chart().map(spec -> new ChartSampler(spec, scene, seed));
        prevailingFromDeg = weather.prevailingFromDeg();
    }

    public static ShotSampler of(ShotCamera camera, WorldScene scene, long seed) {
        return new ShotSampler(new SurroundingsSampler(camera, scene, seed));
    }

    public SurroundingsSampler surroundings() {
        return surroundings;
    }

    public ShotCamera camera() {
        return camera;
    }

    public WorldScene scene() {
        return scene;
    }

    /** Returns the actors as they are drawn in a frame. */
    public SceneActors actorsAt(long frame) {
        return actors.drawnAt(clocks.action(), clocks.sky(), camera.timeAt(frame));
    }

    /** Returns the scripted and natural islands in view distance of a frame's camera. A chart has none. */
    public List<Island> islandsAt(long frame) {
        return islandsNear(surroundings.eyeOf(camera.poseAt(frame)));
    }

    /** Returns the snapshot at a frame's own instant, through a pinhole. {@code latched} holds the nearest strike. */
    public SceneSnapshot snapshotAt(long frame, boolean latched) {
        SceneSnapshot snapshot = snapshots.apply(frame);
        return latched && chart.isEmpty()
                ? snapshot.withBolts(List.of(nearestBolt(snapshot.camera(), camera.timeAt(frame))))
                : snapshot;
    }

    private SceneSnapshot sample(long frame) {
        return sample(camera.poseAt(frame), camera.timeAt(frame), camera.timeAt(frame - 1));
    }

    /** Returns a frame's motion-blur and lens samples, in order of time. They all share the frame's lightning. */
    public Stream<SceneSnapshot> exposureAt(long frame, boolean latched, double weight) {
        SceneSnapshot middle = snapshotAt(frame, latched);
        Optics optics = camera.shot().optics();
        int count = optics.samples();
        if (count == 1) {
            return Stream.of(middle.withCamera(middle.camera(), weight));
        }
        double shutterDeg = optics.shutterDeg().at(camera.secondsAt(frame));

        return IntStream.range(0, count).mapToObj(index -> {
            Time now = camera.sampleTimeAt(frame, index);
            Time offset = now.minus(camera.timeAt(frame));
            double timeS = camera.secondsAt(frame) + offset.seconds();
            CameraPose pose = camera.rig().poseAt(timeS);

            Time before = camera.timeAt(frame - 1).plus(offset);
            SceneSnapshot snapshot = shutterDeg == 0
                    ? middle
                    : sample(pose, now, before).withBolts(middle.sky().bolts());
            return snapshot.withCamera(camera.throughLens(pose, timeS, index, count), weight / count);
        });
    }

    /** Returns what one of the snapshots of {@link #exposureAt} needs for its IDs, its motion vectors or both. */
    public AovState aovStateAt(long frame, int index, boolean ids, boolean motion) {
        if (!ids && !motion) {
            return AovState.NONE;
        }
        Time now = camera.shot().optics().samples() == 1 ? camera.timeAt(frame) : camera.sampleTimeAt(frame, index);
        Time offset = now.minus(camera.timeAt(frame));
        CameraPose pose = camera.rig().poseAt(camera.secondsAt(frame) + offset.seconds());
        List<DrawList> byActor = drawListsAt(now);
        return new AovState(
                ids ? namedObjects(byActor, pose) : List.of(),
                motion ? Optional.of(stepTo(frame + 1, offset, pose, byActor)) : Optional.empty());
    }

    private List<AovState.NamedObject> namedObjects(List<DrawList> byActor, CameraPose pose) {
        return chart.isPresent()
                ? List.of(ChartSampler.OBJECT)
                : objects.named(byActor, islandsNear(surroundings.eyeOf(pose)));
    }

    /** Returns the step to an offset from a frame's time. Past the shot's end, its own camera and clocks run on. */
    private AovState.MotionStep stepTo(long frame, Time offset, CameraPose from, List<DrawList> byActor) {
        Time next = camera.timeAt(frame).plus(offset);
        SeaInstant sea = new SeaInstant(
                weather.conditionsAt(clocks.sky().sceneTimeAt(next)).sea(),
                scene.start().plus(clocks.action().sceneTimeAt(next)).seconds());
        CameraPose to = camera.rig().poseAt(camera.secondsAt(frame) + offset.seconds());
        return new AovState.MotionStep(from, to, sea, NextInstances.of(byActor, drawListsAt(next)));
    }

    /** Returns a snapshot of weight 1 at a shot time. {@code frameBefore} is the previous frame's time. */
    private SceneSnapshot sample(CameraPose pose, Time now, Time frameBefore) {
        Time action = clocks.action().sceneTimeAt(now);
        Time skyTime = clocks.sky().sceneTimeAt(now);
        double actionS = scene.start().plus(action).seconds();
        Vec2 eyeM = surroundings.eyeOf(pose);
        MarineConditions conditions = weather.conditionsAt(skyTime);
        double stepS = skyTime.minus(clocks.sky().sceneTimeAt(frameBefore)).seconds();
        SkyKey unlit = skyKeyAt(pose, skyTime);
        SkyState sky = new SkyState(
                unlit.sky().sunAndMoon(),
                unlit.sky().weather(),
                unlit.sky().windRunM(),
                Math.max(stepS - SMOOTH_STEP_S, 0),
                chart.isPresent()
                        ? List.of()
                        : surroundings.lightning.boltsAt(action, clocks.action().sceneTimeAt(frameBefore), eyeM));
        SeaSnapshot sea =
                new SeaSnapshot(conditions.sea(), prevailingFromDeg, FoamTimeline.at(actionS, foamTicks::apply));
        List<DrawList> byActor = drawListsAt(now);
        List<Island> islands = islandsNear(eyeM);
        List<String> only = camera.shot().only();
        Clocks times = new Clocks(actionS, unlit.skyS());
        return new SceneSnapshot(
                1,
                seed,
                scene.locationM(),
                pose,
                times,
                conditions.weather(),
                sky,
                sea,
                islands,
                DrawList.of(byActor.stream().flatMap(drawList -> drawList.items().stream())),
                skyKeysAround(now, unlit),
                only.isEmpty() ? Optional.empty() : Optional.of(objects.select(only, byActor, islands)),
                AovState.NONE);
    }

    private List<DrawList> drawListsAt(Time now) {
        if (chart.isPresent()) {
            return List.of(DrawList.of(chart.get().itemAt(now.seconds())));
        }
        return actors.drawnAt(clocks.action(), clocks.sky(), now)
                .drawListsAt(clocks.action().sceneTimeAt(now).seconds());
    }

    private Optional<SkyKeys> skyKeysAround(Time now, SkyKey current) {
        if (chart.isPresent() || camera.rate().perSecond() < MIN_FRAMES_PER_SKY_KEY * SkyKeys.PER_SECOND) {
            return Optional.empty();
        }
        long sinceFirstKey = now.flicks() + skyKeyPhase();
        long index = Math.floorDiv(sinceFirstKey, SKY_KEY_FLICKS);
        double share = (double) Math.floorMod(sinceFirstKey, SKY_KEY_FLICKS) / SKY_KEY_FLICKS;
        return SkyKeys.around(current, skyKeys.apply(index), skyKeys.apply(index + 1), share);
    }

    /** Returns how long before the shot its first keyframe is. They follow the scene's clock, so a trim moves none. */
    private long skyKeyPhase() {
        return Math.floorMod(clocks.sky().from().flicks(), SKY_KEY_FLICKS);
    }

    private SkyKey skyKey(long index) {
        Time shotTime = new Time(index * SKY_KEY_FLICKS - skyKeyPhase());
        return skyKeyAt(camera.rig().poseAt(shotTime.seconds()), clocks.sky().sceneTimeAt(shotTime));
    }

    private SkyKey skyKeyAt(CameraPose pose, Time skyTime) {
        double skyS = scene.start().plus(skyTime).seconds();
        WeatherMap map = weather.mapAt(skyTime, surroundings.eyeOf(pose), STORM_VISIBILITY_M);
        SkyState sky = new SkyState(sunAndMoonAt(skyTime, skyS), map, weather.windRunAt(skyTime), 0, List.of());
        return new SkyKey(skyS, sky, scene.locationM(), pose);
    }

    private List<Island> islandsNear(Vec2 eyeM) {
        return chart.isPresent() ? List.of() : new SceneIslands(scene, seed).visibleFrom(eyeM);
    }

    /**
     * Returns the bolt nearest to a shot time, at its peak. The search runs both clocks in real time from there, so
     * that in a time-lapse the bolt comes from a storm that is in this frame.
     */
    private Bolt nearestBolt(CameraPose pose, Time now) {
        Time action = clocks.action().sceneTimeAt(now);
        Time skyTime = clocks.sky().sceneTimeAt(now);
        ShotClocks realTime = new ShotClocks(ClockMap.realTime(action), ClockMap.realTime(skyTime));
        Vec3 eyeM = pose.position().plus(scene.locationM().atHeight(0));
        return new SceneLightning(scene, seed, weather, realTime).nearestBolt(action, eyeM, pose);
    }

    private SunAndMoon sunAndMoonAt(Time skyTime, double skyS) {
        SunMoonSpec scripted = scene.sunAndMoon();
        double timeS = Math.max(skyTime.seconds(), 0);
        double phase = scripted.moonPhase().map(curve -> curve.at(timeS)).orElse(SunAndMoon.phaseAt(skyS));
        SunAndMoon natural = SunAndMoon.of(scripted.sunAt(timeS, skyS), phase);
        return scripted.moon()
                .map(moon -> new SunAndMoon(natural.sun(), moon.directionAt(timeS), natural.moonPhase()))
                .orElse(natural);
    }

    private FoamTick foamTick(long index) {
        Time time = Time.ofFraction(index, FoamTick.PER_SECOND).minus(scene.start());
        return new FoamTick(index, weather.conditionsAt(clocks.skyAt(time)).sea(), weather.windRunAt(time));
    }
}
