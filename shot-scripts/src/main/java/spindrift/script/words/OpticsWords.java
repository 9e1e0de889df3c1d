package spindrift.script.words;

import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.DoubleFunction;
import java.util.function.Function;
import spindrift.core.camera.Aim;
import spindrift.core.camera.CameraPose;
import spindrift.core.camera.CameraRig;
import spindrift.core.camera.CameraTrack;
import spindrift.core.camera.Motion;
import spindrift.core.curve.Curve;
import spindrift.core.curve.Keyframe;
import spindrift.core.math.Measure;
import spindrift.core.math.Vec3;
import spindrift.film.CameraLimits;
import spindrift.film.Optics;
import spindrift.script.value.Arguments;
import spindrift.script.value.ScriptValues;
import spindrift.script.value.SourceLocation;

/** Collects a camera's shutter, aperture and focus. */
final class OpticsWords {
    private static final int SHUTTER_SAMPLES = 8;
    private static final int APERTURE_SAMPLES = 16;
    private static final double NEAREST_FOCUS_M = 0.1;

    private Curve shutterDeg = Optics.PINHOLE.shutterDeg();
    private Optional<Curve> fStop = Optional.empty();
    private Optional<BiFunction<CameraContext, CameraTrack, Curve>> focusM = Optional.empty();
    private int samples; // 0 until the script gives a count
    private SourceLocation place = SourceLocation.here();

    void shutter(Map<String, ?> named, Object angle) {
        shutterDeg = ScriptValues.curve("The shutter's angle", angle, Measure.ANGLE, CameraLimits.SHUTTER);
        takeSamples("shutter", named);
    }

    void aperture(Map<String, ?> named, Object stop) {
        fStop = Optional.of(ScriptValues.curve("The f-stop", stop, Measure.PLAIN, CameraLimits.F_STOP));
        takeSamples("aperture", named);
        place = SourceLocation.here();
    }

    private void takeSamples(String word, Map<String, ?> named) {
        new Arguments(word, named, "samples")
                .optional("samples", ScriptValues::whole)
                .ifPresent(count -> samples = Math.max(samples, (int) CameraLimits.LENS_SAMPLES.check((double) count)));
    }

    void focus(Object subject) {
        place = SourceLocation.here();
        if (subject instanceof CharSequence actor) {
            Function<CameraContext, Motion> target = TrackingRigs.lookAt(actor.toString(), Map.of());
            focusM = Optional.of((context, track) -> distanceTo(target.apply(context), context, track));
        } else {
            Curve distanceM = ScriptValues.curve("The distance in focus", subject, Measure.LENGTH, CameraLimits.FOCUS);
            focusM = Optional.of((context, track) -> distanceM);
        }
    }

    Optics toOptics(CameraContext context, CameraTrack track) {
        if (focusM.isPresent() && fStop.isEmpty()) {
            throw place.error("All is sharp without an aperture, so 'focus' does nothing. Add one: aperture 2.8");
        }
        Optional<Optics.Aperture> aperture = fStop.map(
                stop -> new Optics.Aperture(stop, focusM.orElse(this::onTarget).apply(context, track)));
        boolean blurred = aperture.isPresent() || shutterDeg.keys().stream().anyMatch(key -> key.value() > 0);
        int defaultSamples = aperture.isPresent() ? APERTURE_SAMPLES : SHUTTER_SAMPLES;
        int count = samples > 0 ? samples : defaultSamples;
        return new Optics(shutterDeg, aperture, blurred ? count : 1);
    }

    private Curve onTarget(CameraContext context, CameraTrack track) {
        if (track.aim() instanceof Aim.LookAt lookAt) {
            return distanceTo(lookAt.target(), context, track);
        }
        throw place.error("The camera has an aperture and no target to focus on. Add: focus 25");
    }

    private static Curve distanceTo(Motion target, CameraContext context, CameraTrack track) {
        CameraRig rig = new CameraRig(track);
        DoubleFunction<Vec3> targets = target.positions();
        return new Curve(context.atEachFrame((shotS, sceneS) -> {
            CameraPose pose = rig.poseAt(shotS);
            return new Keyframe(
                    shotS, Math.max(targets.apply(shotS).minus(pose.position()).dot(pose.forward()), NEAREST_FOCUS_M));
        }));
    }
}
