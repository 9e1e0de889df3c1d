package spindrift.script.words;

import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.DoubleFunction;
import java.util.function.LongSupplier;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import spindrift.engine.camera.Motion;
import spindrift.engine.error.BadInputException;
import spindrift.engine.error.Cancellation;
import spindrift.engine.math.Vec3;
import spindrift.engine.time.FrameRate;
import spindrift.engine.time.Time;
import spindrift.script.value.Place;
import spindrift.script.value.Spelling;
import spindrift.world.cast.Actor;
import spindrift.world.film.ClockMap;
import spindrift.world.film.Names;
import spindrift.world.film.StagedIsland;
import spindrift.world.film.WorldScene;
import spindrift.world.state.SceneCast;

/**
 * The scene, clocks and frame range that a camera rig is evaluated against. A tracking camera is sampled at every
 * frame, including the lead and tail frames that a dissolve or a handle shows.
 */
record Filming(
        WorldScene scene,
        LongSupplier seed,
        ClockMap action,
        ClockMap sky,
        FrameRate rate,
        long frameCount,
        long leadFrames,
        long tailFrames) {
    private static final long MOST_FRAMES = 200_000;

    /** Returns a copy with extra frames at each end. */
    Filming widened(long frames) {
        return new Filming(scene, seed, action, sky, rate, frameCount, leadFrames + frames, tailFrames + frames);
    }

    /** Returns the scripted island with this name, unless an actor has the same name. */
    Optional<StagedIsland> island(String name) {
        return scene.islands().stream()
                .filter(island -> Names.same(island.name(), name))
                .filter(island -> scene.cast().names().noneMatch(actor -> Names.same(actor, name)))
                .findFirst();
    }

    /** Returns the scene's actors as they are drawn at each second of the shot. */
    DoubleFunction<SceneCast> casts() {
        SceneCast cast = Evaluation.current().simulate(() -> SceneCast.of(scene, seed.getAsLong()));
        return shotS -> cast.drawnAt(action, sky, Time.ofSeconds(shotS));
    }

    /** Returns one actor as it is drawn at each second of the shot. */
    DoubleFunction<Actor> actor(String name, Place place) {
        List<String> names = scene.cast().names().toList();
        DoubleFunction<SceneCast> casts = casts();
        List<Actor> actors = casts.apply(0).actors();
        int index = IntStream.range(0, actors.size())
                .filter(number -> Names.same(actors.get(number).name(), name))
                .findFirst()
                .orElseThrow(() -> place.refusal(
                        "This shot's scene has no actor '" + name + "'." + Spelling.suggestion(name, names)
                                + (names.isEmpty()
                                        ? " Add one: " + Vocabulary.SCENE.usage("ship")
                                        : " It has " + String.join(", ", names) + ".")));
        return shotS -> casts.apply(shotS).actors().get(index);
    }

    /** Evaluates a function of shot time and scene time, both in seconds, at every frame. */
    <T> List<T> atEachFrame(BiFunction<Double, Double, T> function) {
        if (frameCount > MOST_FRAMES) {
            throw new BadInputException("A camera that is tied to an actor, the sea or a file films at most "
                    + MOST_FRAMES + " frames. Split the shot.");
        }
        return Evaluation.current()
                .simulate(() -> LongStream.range(-leadFrames, frameCount + tailFrames)
                        .mapToObj(frame -> {
                            Cancellation.check();
                            return function.apply(
                                    rate.secondsAt(frame),
                                    action.sceneTimeAt(rate.timeAt(frame)).seconds());
                        })
                        .toList());
    }

    /** Samples a function that returns world positions, as a motion relative to the scene's origin. */
    Motion sampled(BiFunction<Double, Double, Vec3> worldM) {
        return new Motion.Sampled(
                rate,
                -leadFrames,
                atEachFrame((shotS, sceneS) ->
                        worldM.apply(shotS, sceneS).minus(scene.locationM().atHeight(0))));
    }
}
