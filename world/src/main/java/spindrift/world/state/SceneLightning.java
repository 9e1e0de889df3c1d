package spindrift.world.state;

import java.util.Comparator;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import spindrift.core.camera.CameraPose;
import spindrift.core.error.BadInputException;
import spindrift.core.limit.Limit;
import spindrift.core.math.Vec2;
import spindrift.core.math.Vec3;
import spindrift.core.noise.Hash;
import spindrift.core.time.Time;
import spindrift.sky.cloud.CloudField;
import spindrift.sky.lightning.Bolt;
import spindrift.sky.lightning.Strike;
import spindrift.sky.lightning.StrikeSchedule;
import spindrift.sky.weather.StormCell;
import spindrift.sky.weather.WeatherMap;
import spindrift.world.scene.WorldScene;
import spindrift.world.weather.SceneWeather;

/** Evaluates a scene's scripted and storm lightning for one shot. Times are action times from the scene's start. */
record SceneLightning(WorldScene scene, long seed, SceneWeather sceneWeather, ShotClocks clocks) {
    /** Storms further than this from the camera produce no visible or audible strikes. */
    static final double MAX_DISTANCE_M = 35_000;

    /** Clouds this near a strike may be its source. */
    private static final double SOURCE_M = 6000;

    /** The limit on the age of the clouds that a held strike starts from, since older ones have drifted away. */
    private static final Time MAX_CLOUD_AGE = Time.ofSeconds(10);

    /** The time searched each way for a storm's strike to hold. After it, a storm has drifted away from its bolt. */
    private static final Time SEARCH = Time.ofSeconds(120);

    private static final double PEAK = 1;

    /** Returns the bolts lit in a frame, strongest first. {@code frameBefore} is the previous frame's action time. */
    List<Bolt> boltsAt(Time now, Time frameBefore, Vec2 eyeM) {
        Stream<Bolt> held = scene.heldStrikes().stream()
                .filter(latch -> latch.litAt(now, frameBefore))
                .map(latch -> bolt(scriptedStrike(latch.at(), latch.targetM()), PEAK));
        Stream<Bolt> flickering = flickering(frameBefore.minus(Strike.MAX_DURATION), now, eyeM)
                .flatMap(strike -> DoubleStream.of(strike.strengthAt(world(now), world(frameBefore)))
                        .filter(strength -> strength > 0)
                        .mapToObj(strength -> bolt(strike, strength)));
        return Stream.concat(held, flickering)
                .sorted(Comparator.comparingDouble(Bolt::strength).reversed().thenComparingLong(Bolt::seed))
                .toList();
    }

    /** Returns every strike, held or not, that begins between two times inclusive, in order of time. */
    List<Strike> between(Time from, Time to, Vec2 eyeM) {
        return Stream.concat(within(from, to, heldStrikes()), flickering(from, to, eyeM))
                .distinct()
                .sorted(Comparator.comparingLong((Strike strike) -> strike.at().flicks())
                        .thenComparingLong(Strike::seed))
                .toList();
    }

    /** Returns the strike nearest in time at peak brightness, preferring those in view. Every scripted one counts. */
    Bolt nearestBolt(Time now, Vec3 eyeM, CameraPose camera) {
        Stream<Strike> scheduled = scheduled(now.minus(SEARCH), now.plus(SEARCH), eyeM.flat());
        Strike nearest = Stream.concat(Stream.concat(heldStrikes(), scriptedStrikes()), scheduled)
                .min(Comparator.comparing((Strike strike) -> !inView(strike, camera, eyeM))
                        .thenComparingLong(strike -> Math.abs(flicksUntil(strike, now))))
                .orElseThrow(() -> new BadInputException("There is no lightning to latch: the scene stages none, and no"
                        + " storm strikes within " + Limit.format(SEARCH.seconds())
                        + " s of that frame. Stage a strike or a storm, or choose another time."));

        long limit = MAX_CLOUD_AGE.flicks();
        return bolt(nearest, now.plus(new Time(Math.max(-limit, Math.min(limit, flicksUntil(nearest, now))))), PEAK);
    }

    private long flicksUntil(Strike strike, Time now) {
        return strike.at().minus(world(now)).flicks();
    }

    private static boolean inView(Strike strike, CameraPose camera, Vec3 eyeM) {
        Vec3 towards = strike.groundPointM().atHeight(0).minus(eyeM);
        return Math.abs(towards.dot(camera.right())) < towards.dot(camera.forward()) * camera.tanHalfWidth();
    }

    private Stream<Strike> flickering(Time from, Time to, Vec2 eyeM) {
        return Stream.concat(within(from, to, scriptedStrikes()), scheduled(from, to, eyeM));
    }

    private Stream<Strike> heldStrikes() {
        return scene.heldStrikes().stream().map(latch -> scriptedStrike(latch.at(), latch.targetM()));
    }

    private Stream<Strike> scriptedStrikes() {
        return scene.strikes().stream().map(strike -> scriptedStrike(strike.at(), strike.targetM()));
    }

    private Stream<Strike> scheduled(Time from, Time to, Vec2 eyeM) {
        Stream<Long> seconds = LongStream.rangeClosed(second(from), second(to)).boxed();
        return within(from, to, seconds.flatMap(second -> scheduledIn(second, eyeM)));
    }

    /** Returns one second's strikes. A time-lapse cell can move or die in it, so each strike re-evaluates it. */
    private Stream<Strike> scheduledIn(long second, Vec2 eyeM) {
        return cellsAt(Time.ofFraction(second, 1), eyeM)
                .flatMap(cell -> StrikeSchedule.in(second, cell).stream()
                        .flatMap(strike -> cellsAt(strike.at(), eyeM))
                        .filter(later -> later.seed() == cell.seed()))
                .flatMap(cell -> StrikeSchedule.in(second, cell).stream());
    }

    private Stream<StormCell> cellsAt(Time worldTime, Vec2 eyeM) {
        return sceneWeather.stormsAt(clocks.skyAt(worldTime.minus(scene.start())), eyeM, MAX_DISTANCE_M).stream();
    }

    private Stream<Strike> within(Time from, Time to, Stream<Strike> strikes) {
        return strikes.filter(
                strike -> !strike.at().before(world(from)) && !world(to).before(strike.at()));
    }

    private Strike scriptedStrike(Time at, Vec2 targetM) {
        long struck = Hash.of(Hash.of(seed, "bolt"), world(at).flicks());
        long shape = Hash.of(struck, Double.doubleToLongBits(targetM.x()), Double.doubleToLongBits(targetM.z()));
        return new Strike(shape, world(at), scene.locationM().plus(targetM));
    }

    private Bolt bolt(Strike strike, double strength) {
        return bolt(strike, strike.at().minus(scene.start()), strength);
    }

    private Bolt bolt(Strike strike, Time cloudsAt, double strength) {
        Time skyTime = clocks.skyAt(cloudsAt);
        WeatherMap weather = sceneWeather.mapAt(skyTime, strike.groundPointM(), SOURCE_M);
        CloudField clouds = CloudField.of(seed, world(skyTime).seconds(), weather, sceneWeather.windRunAt(skyTime));
        return Bolt.of(strike, clouds, strength);
    }

    private long second(Time time) {
        return Math.floorDiv(world(time).flicks(), Time.FLICKS_PER_SECOND);
    }

    private Time world(Time time) {
        return scene.start().plus(time);
    }
}
