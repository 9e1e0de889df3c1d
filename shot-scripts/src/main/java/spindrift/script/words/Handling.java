package spindrift.script.words;

import spindrift.world.film.CameraLimits;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import spindrift.engine.camera.Motion;
import spindrift.engine.camera.Shake;
import spindrift.engine.curve.Curve;
import spindrift.engine.noise.Hash;
import spindrift.engine.time.FrameRate;
import spindrift.script.value.Arguments;
import spindrift.script.value.Measure;
import spindrift.script.value.Place;
import spindrift.script.value.Values;
import spindrift.world.state.Clamp;

/** The modifiers that apply to any camera move: {@code shake} and {@code clamp}. */
final class Handling {
    private static final double USUAL_SMOOTHING_S = 2;

    /** The longest clamped shot. The clamp samples the sea thirty times a second. */
    private static final double LONGEST_CLAMPED_S = 3600;

    private Optional<Shake> shake = Optional.empty();
    private Optional<Clamp> clamp = Optional.empty();
    private Place clampPlace = Place.here();

    void shake(Map<String, ?> named, Object amount) {
        Arguments arguments = new Arguments("shake", named, "pace", "seed");
        Evaluation run = Evaluation.current();
        long seed = arguments
                .optional("seed", Values::whole)
                .map(own -> Hash.of(Hash.of(run.settings().seed(), "shake"), own))
                .orElseGet(() -> run.seedOfPart("shake"));
        shake = Optional.of(new Shake(
                seed,
                Values.curve("The amount of shake", amount, Measure.PLAIN, CameraLimits.SHAKE),
                arguments.curve("pace", Measure.PLAIN, CameraLimits.SHAKE_PACE).orElse(Curve.constant(1))));
    }

    void clamp(Map<String, ?> named) {
        Arguments arguments = new Arguments("clamp", named, "clearance", "smoothing", "waves");
        clamp = Optional.of(new Clamp(
                arguments.required(
                        "clearance",
                        (subject, value) -> CameraLimits.CLEARANCE.check(Values.number(subject, value, Measure.LENGTH))),
                arguments
                        .number("smoothing", Measure.TIME, CameraLimits.CLAMP_SMOOTHING)
                        .orElse(USUAL_SMOOTHING_S),
                arguments.optional("waves", Values::truth).orElse(true)));
        clampPlace = Place.here();
    }

    Optional<Shake> toShake() {
        return shake;
    }

    Motion toEye(Function<Filming, Motion> source, Filming filming) {
        return clamp.map(asked -> clamped(asked, source, filming)).orElseGet(() -> source.apply(filming));
    }

    /**
     * Applies the clamp. Its look-ahead is the same with or without a dissolve or handles, so they change no frame of
     * the shot.
     */
    private Motion clamped(Clamp asked, Function<Filming, Motion> source, Filming filming) {
        FrameRate rate = filming.rate();
        if (rate.secondsAt(filming.frameCount()) > LONGEST_CLAMPED_S) {
            throw clampPlace.refusal("A clamped shot lasts at most an hour. Split it.");
        }
        // A shutter is open for up to a frame on either side.
        double fromS = rate.secondsAt(-filming.leadFrames() - 1);
        double toS = rate.secondsAt(filming.frameCount() + filming.tailFrames());
        Motion eye = source.apply(filming.widened(rate.nearestFrame(asked.foresightS()) + 3));
        Clamp.Flight flight = new Clamp.Flight(
                filming.scene(), filming.seed().getAsLong(), filming.action(), filming.sky(), eye, shake);
        return new Motion.Lifted(eye, Evaluation.current().simulate(() -> asked.liftM(flight, fromS, toS)));
    }
}
