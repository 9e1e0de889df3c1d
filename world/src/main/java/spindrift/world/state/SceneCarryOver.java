package spindrift.world.state;

import java.util.function.UnaryOperator;
import spindrift.actors.entity.ActorEnvironment;
import spindrift.actors.entity.Continuation;
import spindrift.core.curve.Curve;
import spindrift.core.curve.Vec3Curve;
import spindrift.core.math.Vec2;
import spindrift.core.time.Time;
import spindrift.world.scene.HeldStrike;
import spindrift.world.scene.IslandPlacement;
import spindrift.world.scene.StormSpec;
import spindrift.world.scene.StrikeSpec;
import spindrift.world.scene.SunMoonSpec;
import spindrift.world.scene.WeatherSpec;
import spindrift.world.scene.WorldScene;

/** Turns a moment of a scene into a new scene that starts there, and that needs nothing of the first. */
public final class SceneCarryOver {
    private SceneCarryOver() {}

    /** Simulates a scene up to an end, and returns the scene that goes on from there. */
    public static WorldScene from(WorldScene scene, long seed, SceneEnd end) {
        return carry(scene, seed, end, scene.locationM());
    }

    /** Returns a scene that has been carried over, with another origin. All that is in it stays where it is in the world. */
    public static WorldScene withOrigin(WorldScene carried, long seed, Vec2 locationM) {
        return carry(carried, seed, SceneEnd.START, locationM);
    }

    private static WorldScene carry(WorldScene scene, long seed, SceneEnd end, Vec2 locationM) {
        ActorEnvironment environment = SceneActors.of(scene, seed).environment();
        Vec2 offsetM = scene.locationM().minus(locationM);
        Time elapsed = end.action();
        Continuation action = new Continuation(environment, elapsed.seconds(), offsetM);
        Continuation sky = new Continuation(environment, end.sky().seconds(), offsetM);
        return new WorldScene(
                scene.name(),
                scene.start().plus(end.sky()),
                locationM,
                weather(scene.weather(), sky),
                sunAndMoon(scene.sunAndMoon(), sky),
                scene.strikes().stream()
                        .map(strike -> new StrikeSpec(strike.at().minus(elapsed), action.position(strike.targetM())))
                        .toList(),
                scene.heldStrikes().stream()
                        .map(held ->
                                new HeldStrike(held.at().minus(elapsed), held.hold(), action.position(held.targetM())))
                        .toList(),
                scene.islands().stream()
                        .map(island -> new IslandPlacement(island.name(), island.spec(), action.position(island.atM())))
                        .toList(),
                scene.entities().stream()
                        .map(entity -> entity.continued(action))
                        .toList(),
                scene.clearings().stream()
                        .map(clearing -> clearing.shifted(offsetM))
                        .toList());
    }

    private static WeatherSpec weather(WeatherSpec weather, Continuation sky) {
        WeatherSpec.WindCurves wind = weather.wind();
        WeatherSpec.SwellCurves swell = weather.swell();
        WeatherSpec.AirCurves air = weather.air();
        return new WeatherSpec(
                weather.base(),
                new WeatherSpec.WindCurves(
                        wind.speedMps().map(sky::curve),
                        wind.fromDeg().map(sky::curve),
                        sky.curve(wind.fetchM()),
                        sky.curve(wind.waveGain())),
                new WeatherSpec.SwellCurves(
                        swell.heightM().map(sky::curve),
                        swell.periodS().map(sky::curve),
                        swell.fromDeg().map(sky::curve)),
                new WeatherSpec.AirCurves(
                        air.cloudCover().map(sky::curve),
                        air.rain().map(sky::curve),
                        air.fog().map(sky::curve)),
                weather.storms().stream().map(storm -> storm(storm, sky)).toList());
    }

    private static StormSpec storm(StormSpec storm, Continuation sky) {
        Vec3Curve eyeM = sky.path(new Vec3Curve(storm.xM(), Curve.constant(0), storm.zM()));
        return new StormSpec(
                sky.curve(storm.strength()),
                eyeM.x(),
                eyeM.z(),
                sky.curve(storm.radiusM()),
                sky.curve(storm.lightning()));
    }

    private static SunMoonSpec sunAndMoon(SunMoonSpec spec, Continuation sky) {
        UnaryOperator<SunMoonSpec.SkyPosition> later =
                held -> new SunMoonSpec.SkyPosition(sky.curve(held.bearingDeg()), sky.curve(held.elevationDeg()));
        return new SunMoonSpec(
                spec.sun().map(later), spec.moon().map(later), spec.moonPhase().map(sky::curve));
    }
}
