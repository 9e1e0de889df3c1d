package spindrift.script.words;

import spindrift.world.film.CameraLimits;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.DoubleFunction;
import java.util.function.Function;
import java.util.stream.Stream;
import spindrift.engine.camera.Circling;
import spindrift.engine.camera.Motion;
import spindrift.engine.curve.Curve;
import spindrift.engine.curve.Key;
import spindrift.engine.math.Pose;
import spindrift.engine.math.Vec2;
import spindrift.engine.math.Vec3;
import spindrift.script.value.Arguments;
import spindrift.script.value.Measure;
import spindrift.script.value.Place;
import spindrift.script.value.Spelling;
import spindrift.script.value.Values;
import spindrift.world.cast.Actor;
import spindrift.world.film.Limit;
import spindrift.world.film.Names;
import spindrift.world.film.StagedIsland;
import spindrift.world.state.SceneCast;

/** Parses the camera rigs that track an actor, an island or the sea surface. */
final class Mounts {
    /** The half-width of the smoothing filter, in samples. */
    private static final int TAPS = 6;

    private static final double USUAL_SMOOTHING_S = 1.5;

    /** The distance to the look-at target of a {@code ride} camera. */
    private static final double SIGHT_M = 1000;

    private Mounts() {}

    static Mount follow(String name, Map<String, ?> named) {
        Arguments arguments = new Arguments("follow", named, "offset", "smoothing");
        Vec3 offsetM = arguments.required("offset", Values::position);
        double smoothingS =
                arguments.number("smoothing", Measure.TIME, CameraLimits.SMOOTHING).orElse(USUAL_SMOOTHING_S);
        return Mount.watching(
                on(
                        name,
                        actor -> (shotS, sceneS) ->
                                steadied(actor, sceneS, smoothingS).placed(offsetM)),
                lookAt(name, Map.of()));
    }

    static Mount orbit(String name, Map<String, ?> named) {
        Circling circling =
                Rigs.circling(new Arguments("orbit", named, "radius", "height", "bearing", "period", "from"));
        return Mount.watching(
                islandOr(
                        name,
                        middleM -> new Motion.Orbit(middleM, circling),
                        actor -> (shotS, sceneS) -> steadied(actor, sceneS, USUAL_SMOOTHING_S)
                                .positionM()
                                .plus(circling.offsetM(shotS))),
                lookAt(name, Map.of()));
    }

    static Mount ride(String name, Map<String, ?> named) {
        Arguments arguments = new Arguments("ride", named, "offset", "yaw", "pitch");
        Vec3 offsetM = arguments.required("offset", Values::position);
        double yawDeg = arguments.number("yaw", Measure.ANGLE, Limit.BEARING).orElse(0.0);
        double pitchDeg = arguments.number("pitch", Measure.ANGLE, Limit.PITCH).orElse(0.0);
        Vec3 sight = Vec3.ofBearing(yawDeg, pitchDeg);
        Place place = Place.here();
        Function<Filming, Curve> roll = filming -> {
            DoubleFunction<Actor> actor = filming.actor(name, place);
            return new Curve(filming.atEachFrame((shotS, sceneS) -> {
                        Pose pose = actor.apply(shotS).poseAt(sceneS);
                        Vec3 right = pose.turned(Vec3.ofBearing(yawDeg + 90, 0));
                        return new Key(
                                shotS,
                                Math.toDegrees(StrictMath.atan2(
                                        -right.y(),
                                        right.cross(pose.turned(sight)).y())));
                    }))
                    .theShortWay();
        };
        return Mount.watching(
                        on(
                                name,
                                actor -> (shotS, sceneS) -> actor.poseAt(sceneS).placed(offsetM)),
                        on(
                                name,
                                actor -> (shotS, sceneS) ->
                                        actor.poseAt(sceneS).placed(offsetM.plus(sight.times(SIGHT_M)))))
                .rolled(roll);
    }

    static Mount afloat(Map<String, ?> named) {
        Arguments arguments = new Arguments("afloat", named, "at", "height");
        Vec2 atM = arguments.required("at", Values::seaPosition);
        double heightM =
                arguments.number("height", Measure.LENGTH, CameraLimits.CAMERA_HEIGHT).orElse(1.0);
        return Mount.at(filming -> {
            DoubleFunction<SceneCast> casts = filming.casts();
            Vec2 restM = atM.plus(filming.scene().locationM());
            return filming.sampled((shotS, sceneS) ->
                    restM.atHeight(heightM).plus(casts.apply(shotS).setting().waterMovedM(restM, sceneS)));
        });
    }

    static Function<Filming, Motion> lookAt(String name, Map<String, ?> named) {
        Vec3 offsetM = new Arguments("lookAt", named, "offset")
                .optional("offset", Values::position)
                .orElse(Vec3.ZERO);
        return islandOr(
                name,
                middleM -> Motion.fixed(middleM.plus(offsetM)),
                actor -> (shotS, sceneS) ->
                        steadied(actor, sceneS, USUAL_SMOOTHING_S / 3).placed(offsetM));
    }

    /** Returns a motion based on the named island's centre at sea level, or else on the named actor. */
    private static Function<Filming, Motion> islandOr(
            String name, Function<Vec3, Motion> atIsland, Function<Actor, BiFunction<Double, Double, Vec3>> worldM) {
        Place place = Place.here();
        Function<Filming, Motion> atActor = on(name, worldM);
        return filming -> {
            List<String> islands =
                    filming.scene().islands().stream().map(StagedIsland::name).toList();
            List<String> names = Stream.concat(filming.scene().cast().names(), islands.stream())
                    .toList();
            if (!islands.isEmpty() && names.stream().noneMatch(known -> Names.same(known, name))) {
                throw place.refusal("This shot's scene has no actor or island '" + name + "'."
                        + Spelling.suggestion(name, names) + " It has " + String.join(", ", names) + ".");
            }
            return filming.island(name)
                    .map(island -> atIsland.apply(island.atM().atHeight(0)))
                    .orElseGet(() -> atActor.apply(filming));
        };
    }

    private static Function<Filming, Motion> on(String name, Function<Actor, BiFunction<Double, Double, Vec3>> worldM) {
        Place place = Place.here();
        return filming -> {
            DoubleFunction<Actor> actor = filming.actor(name, place);
            return place.blame(() -> filming.sampled(
                    (shotS, sceneS) -> worldM.apply(actor.apply(shotS)).apply(shotS, sceneS)));
        };
    }

    /**
     * Returns a level pose at the actor, with height and heading averaged over {@code smoothingS} on each side. The
     * symmetric filter removes bobbing without lag.
     */
    private static Pose steadied(Actor actor, double sceneS, double smoothingS) {
        double heightM = 0;
        Vec2 ahead = Vec2.ZERO;
        for (int tap = 1 - TAPS; tap < TAPS; tap++) {
            double weight = (TAPS - Math.abs(tap)) / (double) (TAPS * TAPS);
            Pose pose = actor.roughPoseAt(sceneS + smoothingS * tap / TAPS);
            heightM += weight * pose.positionM().y();
            ahead = ahead.plus(pose.forward().flat().times(weight));
        }
        return Pose.of(actor.poseAt(sceneS).positionM().flat().atHeight(heightM), ahead.bearingDeg(), 0, 0);
    }
}
