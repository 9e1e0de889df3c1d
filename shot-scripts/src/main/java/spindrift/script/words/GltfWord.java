package spindrift.script.words;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.LongStream;
import spindrift.actors.gltf.GltfCamera;
import spindrift.actors.gltf.GltfFile;
import spindrift.core.camera.Aim;
import spindrift.core.camera.Motion;
import spindrift.core.curve.Curve;
import spindrift.core.curve.Keyframe;
import spindrift.core.frame.FrameSize;
import spindrift.core.limit.Limit;
import spindrift.core.math.Measure;
import spindrift.core.math.Pose;
import spindrift.core.math.Vec3;
import spindrift.core.time.FrameRate;
import spindrift.film.CameraLimits;
import spindrift.script.value.Arguments;
import spindrift.script.value.ScriptValues;
import spindrift.script.value.SourceLocation;

/** Parses {@code gltf 'move.glb'}. The camera is sampled at every frame, so the film does not keep the file. */
final class GltfWord {
    private static final Limit START = new Limit("The start in an animation", 0, 10_000_000, " s");

    private final Path path;
    private final GltfCamera camera;
    private final double fromS;
    private final Vec3 offsetM;
    private final SourceLocation place = SourceLocation.here();

    private GltfWord(Map<String, ?> named, Object file) {
        Arguments arguments = new Arguments("gltf", named, "camera", "animation", "from", "offset");
        fromS = arguments.number("from", Measure.TIME, START).orElse(0.0);
        offsetM = arguments.optional("offset", ScriptValues::position).orElse(Vec3.ZERO);
        Evaluation run = Evaluation.current();
        path = run.resolve(ScriptValues.text("A camera's file", file));
        GltfFile gltf = run.read(path, GltfFile.class, unread -> GltfFile.open(unread, run::recordInput));
        Optional<String> name = arguments.optional("camera", ScriptValues::text);
        Optional<String> animation = arguments.optional("animation", ScriptValues::text);
        camera = run.untimed(() -> gltf.camera(name, animation));
        camera.warning().ifPresent(warning -> run.warn("The file " + path + " " + warning));
    }

    static CameraMount read(Map<String, ?> named, Object file) {
        GltfWord word = new GltfWord(named, file);
        Function<CameraContext, Motion> eye = context -> word.sampled(context, word::eyeOf);
        Function<CameraContext, Aim> aim =
                context -> new Aim.Axes(word.sampled(context, Pose::forward), word.sampled(context, Pose::up));
        return new CameraMount(eye, Optional.of(aim), Optional.empty(), Optional.of(word::lensMm));
    }

    private Vec3 eyeOf(Pose pose) {
        Vec3 eyeM = pose.positionM().plus(offsetM);
        return CameraBlock.eyePosition("The camera's place", List.of(eyeM.x(), eyeM.y(), eyeM.z()));
    }

    /** Samples a vector of the pose from the file's start on, so before it the camera keeps its first velocity. */
    private Motion sampled(CameraContext context, Function<Pose, Vec3> part) {
        FrameRate rate = context.rate();
        long early = LongStream.rangeClosed(1, context.leadFrames())
                .filter(frame -> rate.secondsAt(frame) > fromS)
                .count();
        List<Vec3> points = place.attribute(() -> {
            camera.keyTimes()
                    .map(keys -> new RecordedSpan(path, keys.firstS(), keys.lastS(), fromS))
                    .ifPresent(span -> span.requireInShot(context));
            return context.atEachFrame((shotS, sceneS) -> part.apply(camera.poseAt(fromS + shotS)));
        });
        return new Motion.Sampled(rate, early - context.leadFrames(), points.subList((int) early, points.size()));
    }

    private Curve lensMm(CameraContext context) {
        FrameSize size = Evaluation.current().settings().size();
        double aspect = (double) size.width() / size.height();
        return place.attribute(() -> new Curve(context.atEachFrame((shotS, sceneS) ->
                new Keyframe(shotS, CameraLimits.LENS.check(camera.lensMmAt(fromS + shotS, aspect))))));
    }
}
