package spindrift.script.words;

import spindrift.world.film.CameraLimits;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.DoubleFunction;
import java.util.function.Function;
import spindrift.engine.camera.Aim;
import spindrift.engine.camera.CameraPose;
import spindrift.engine.camera.CameraRig;
import spindrift.engine.camera.CameraTrack;
import spindrift.engine.camera.Motion;
import spindrift.engine.curve.Curve;
import spindrift.engine.curve.Key;
import spindrift.engine.math.Vec3;
import spindrift.script.value.Arguments;
import spindrift.script.value.Measure;
import spindrift.script.value.Place;
import spindrift.script.value.Values;
import spindrift.world.film.Optics;

/** Collects a camera's shutter, aperture and focus. */
final class OpticsWords {
    private static final int SHUTTER_SAMPLES = 8;
    private static final int APERTURE_SAMPLES = 16;
    private static final double NEAREST_FOCUS_M = 0.1;

    private Optional<Curve> shutterDeg = Optional.empty();
    private Optional<Curve> fStop = Optional.empty();
    private Optional<BiFunction<Filming, CameraTrack, Curve>> focusM = Optional.empty();
    private Optional<Double> samples = Optional.empty();
    private Place place = Place.here();

    void shutter(Map<String, ?> named, Object angle) {
        shutterDeg = Optional.of(Values.curve("The shutter's angle", angle, Measure.ANGLE, CameraLimits.SHUTTER));
        takeSamples("shutter", named);
    }

    void aperture(Map<String, ?> named, Object stop) {
        fStop = Optional.of(Values.curve("The f-stop", stop, Measure.PLAIN, CameraLimits.F_STOP));
        takeSamples("aperture", named);
        place = Place.here();
    }

    private void takeSamples(String word, Map<String, ?> named) {
        new Arguments(word, named, "samples")
                .optional("samples", Values::whole)
                .map(count -> CameraLimits.LENS_SAMPLES.check((double) count))
                .ifPresent(count -> samples = Optional.of(Math.max(count, samples.orElse(count))));
    }

    void focus(Object subject) {
        place = Place.here();
        if (subject instanceof CharSequence actor) {
            Function<Filming, Motion> target = Mounts.lookAt(actor.toString(), Map.of());
            focusM = Optional.of((filming, track) -> distanceTo(target.apply(filming), filming, track));
        } else {
            Curve distanceM = Values.curve("The distance in focus", subject, Measure.LENGTH, CameraLimits.FOCUS);
            focusM = Optional.of((filming, track) -> distanceM);
        }
    }

    Optics toOptics(Filming filming, CameraTrack track) {
        if (focusM.isPresent() && fStop.isEmpty()) {
            throw place.refusal("All is sharp without an aperture, so 'focus' does nothing. Add one: aperture 2.8");
        }
        Optional<Optics.Aperture> aperture = fStop.map(
                stop -> new Optics.Aperture(stop, focusM.orElse(this::onTarget).apply(filming, track)));
        Curve shutter = shutterDeg.orElse(Optics.PINHOLE.shutterDeg());
        boolean open = shutter.keys().stream().anyMatch(key -> key.value() > 0);
        int usual = aperture.isPresent() ? APERTURE_SAMPLES : SHUTTER_SAMPLES;
        return new Optics(
                shutter,
                aperture,
                open || aperture.isPresent() ? samples.map(Double::intValue).orElse(usual) : 1);
    }

    private Curve onTarget(Filming filming, CameraTrack track) {
        if (track.aim() instanceof Aim.LookAt lookAt) {
            return distanceTo(lookAt.target(), filming, track);
        }
        throw place.refusal("The camera has an aperture and no target to focus on. Add: focus 25");
    }

    private static Curve distanceTo(Motion target, Filming filming, CameraTrack track) {
        CameraRig rig = new CameraRig(track);
        DoubleFunction<Vec3> targets = target.positions();
        return new Curve(filming.atEachFrame((shotS, sceneS) -> {
            CameraPose pose = rig.poseAt(shotS);
            return new Key(
                    shotS, Math.max(targets.apply(shotS).minus(pose.position()).dot(pose.forward()), NEAREST_FOCUS_M));
        }));
    }
}
