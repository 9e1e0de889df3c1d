package spindrift.script.words;

import spindrift.world.film.CameraLimits;
import spindrift.world.film.ActorLimits;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.LongStream;
import spindrift.engine.camera.Aim;
import spindrift.engine.camera.Motion;
import spindrift.engine.curve.Curve;
import spindrift.engine.curve.Key;
import spindrift.engine.frame.FrameSize;
import spindrift.engine.math.Pose;
import spindrift.engine.math.Vec3;
import spindrift.engine.time.FrameRate;
import spindrift.script.value.Arguments;
import spindrift.script.value.Measure;
import spindrift.script.value.Place;
import spindrift.script.value.Values;
import spindrift.world.gltf.GltfCamera;
import spindrift.world.gltf.GltfFile;

/** Parses {@code gltf 'move.glb'}. The camera is sampled at every frame, so the film does not keep the file. */
final class GltfWord {
    private final Path path;
    private final GltfCamera camera;
    private final double fromS;
    private final Vec3 offsetM;
    private final Place place = Place.here();

    private GltfWord(Map<String, ?> named, Object file) {
        Arguments arguments = new Arguments("gltf", named, "camera", "animation", "from", "offset");
        fromS = arguments.number("from", Measure.TIME, ActorLimits.ANIMATION_START).orElse(0.0);
        offsetM = arguments.optional("offset", Values::position).orElse(Vec3.ZERO);
        Evaluation run = Evaluation.current();
        path = run.resolve(Values.text("A camera's file", file));
        GltfFile gltf = run.read(path, GltfFile.class, unread -> GltfFile.open(unread, run::named));
        Optional<String> name = arguments.optional("camera", Values::text);
        Optional<String> animation = arguments.optional("animation", Values::text);
        camera = run.simulate(() -> gltf.camera(name, animation));
        camera.warning().ifPresent(warning -> run.warn("The file " + path + " " + warning));
    }

    static Mount read(Map<String, ?> named, Object file) {
        GltfWord word = new GltfWord(named, file);
        return Mount.aimed(
                        filming -> word.sampled(filming, word::eyeOf),
                        filming -> new Aim.Axes(word.sampled(filming, Pose::forward), word.sampled(filming, Pose::up)))
                .zoomed(word::lensMm);
    }

    private Vec3 eyeOf(Pose pose) {
        Vec3 eyeM = pose.positionM().plus(offsetM);
        return CameraBlock.eyePosition("The camera's place", List.of(eyeM.x(), eyeM.y(), eyeM.z()));
    }

    /**
     * Samples one vector of the pose. Times before the file's start are omitted, so the camera keeps its initial
     * velocity there.
     */
    private Motion sampled(Filming filming, Function<Pose, Vec3> part) {
        FrameRate rate = filming.rate();
        long early = LongStream.rangeClosed(1, filming.leadFrames())
                .filter(frame -> rate.secondsAt(frame) > fromS)
                .count();
        List<Vec3> points = place.blame(() -> {
            camera.keyTimes()
                    .ifPresent(
                            keys -> new RecordedSpan(path, keys.firstS(), keys.lastS(), fromS).requireInShot(filming));
            return filming.atEachFrame((shotS, sceneS) -> part.apply(camera.poseAt(fromS + shotS)));
        });
        return new Motion.Sampled(rate, early - filming.leadFrames(), points.subList((int) early, points.size()));
    }

    private Curve lensMm(Filming filming) {
        FrameSize size = Evaluation.current().settings().size();
        double aspect = (double) size.width() / size.height();
        return place.blame(() -> new Curve(filming.atEachFrame(
                (shotS, sceneS) -> new Key(shotS, CameraLimits.LENS.check(camera.lensMmAt(fromS + shotS, aspect))))));
    }
}
