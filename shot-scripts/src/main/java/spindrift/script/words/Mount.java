package spindrift.script.words;

import java.util.Optional;
import java.util.function.Function;
import spindrift.engine.camera.Aim;
import spindrift.engine.camera.Motion;
import spindrift.engine.curve.Curve;

/** A camera rig's position, with the aim, roll and lens that apply unless the script overrides them. */
record Mount(
        Function<Filming, Motion> eye,
        Optional<Function<Filming, Aim>> aim,
        Optional<Function<Filming, Curve>> rollDeg,
        Optional<Function<Filming, Curve>> lensMm) {
    static Mount at(Function<Filming, Motion> eye) {
        return new Mount(eye, Optional.empty(), Optional.empty(), Optional.empty());
    }

    static Mount aimed(Function<Filming, Motion> eye, Function<Filming, Aim> aim) {
        return new Mount(eye, Optional.of(aim), Optional.empty(), Optional.empty());
    }

    static Mount watching(Function<Filming, Motion> eye, Function<Filming, Motion> target) {
        return aimed(eye, target.andThen(Aim.LookAt::new));
    }

    Mount rolled(Function<Filming, Curve> roll) {
        return new Mount(eye, aim, Optional.of(roll), lensMm);
    }

    Mount zoomed(Function<Filming, Curve> lens) {
        return new Mount(eye, aim, rollDeg, Optional.of(lens));
    }
}
