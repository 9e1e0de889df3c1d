package spindrift.script.words;

import java.util.Optional;
import java.util.function.Function;
import spindrift.core.camera.Aim;
import spindrift.core.camera.Motion;
import spindrift.core.curve.Curve;

/** A camera rig's position, with the aim, roll and lens that apply unless the script overrides them. */
record CameraMount(
        Function<CameraContext, Motion> eye,
        Optional<Function<CameraContext, Aim>> aim,
        Optional<Function<CameraContext, Curve>> rollDeg,
        Optional<Function<CameraContext, Curve>> lensMm) {
    static CameraMount at(Function<CameraContext, Motion> eye) {
        return new CameraMount(eye, Optional.empty(), Optional.empty(), Optional.empty());
    }

    static CameraMount aimed(Function<CameraContext, Motion> eye, Function<CameraContext, Aim> aim) {
        return new CameraMount(eye, Optional.of(aim), Optional.empty(), Optional.empty());
    }

    static CameraMount lookingAt(Function<CameraContext, Motion> eye, Function<CameraContext, Motion> target) {
        return aimed(eye, target.andThen(Aim.LookAt::new));
    }

    CameraMount withRoll(Function<CameraContext, Curve> roll) {
        return new CameraMount(eye, aim, Optional.of(roll), lensMm);
    }
}
