package spindrift.script.words;

import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import spindrift.core.camera.Motion;
import spindrift.core.camera.Shake;
import spindrift.core.curve.Curve;
import spindrift.core.math.Measure;
import spindrift.core.noise.Hash;
import spindrift.core.time.FrameRate;
import spindrift.film.CameraLimits;
import spindrift.script.value.Arguments;
import spindrift.script.value.ScriptValues;
import spindrift.script.value.SourceLocation;
import spindrift.world.camera.CameraClamp;

/** The modifiers that apply to any camera move: {@code shake} and {@code clamp}. */
final class CameraModifiers {
    private static final double DEFAULT_SMOOTHING_S = 2;

    /** The longest clamped shot. The clamp samples the sea thirty times a second. */
    private static final double LONGEST_CLAMPED_S = 3600;

    private Optional<Shake> shake = Optional.empty();
    private Optional<CameraClamp> clamp = Optional.empty();
    private SourceLocation clampPlace = SourceLocation.here();

    void shake(Map<String, ?> named, Object amount) {
        Arguments arguments = new Arguments("shake", named, "pace", "seed");
        Evaluation run = Evaluation.current();
        long seed = arguments
                .optional("seed", ScriptValues::whole)
                .map(own -> Hash.of(Hash.of(run.settings().seed(), "shake"), own))
                .orElseGet(() -> run.seedOfPart("shake"));
        shake = Optional.of(new Shake(
                seed,
                ScriptValues.curve("The amount of shake", amount, Measure.PLAIN, CameraLimits.SHAKE),
                arguments.curve("pace", Measure.PLAIN, CameraLimits.SHAKE_PACE).orElse(Curve.constant(1))));
    }

    void clamp(Map<String, ?> named) {
        Arguments arguments = new Arguments("clamp", named, "clearance", "smoothing", "waves");
        clamp = Optional.of(new CameraClamp(
                arguments.required(
                        "clearance",
                        (subject, value) ->
                                CameraLimits.CLEARANCE.check(ScriptValues.number(subject, value, Measure.LENGTH))),
                arguments
                        .number("smoothing", Measure.TIME, CameraLimits.CLAMP_SMOOTHING)
                        .orElse(DEFAULT_SMOOTHING_S),
                arguments.optional("waves", ScriptValues::bool).orElse(true)));
        clampPlace = SourceLocation.here();
    }

    Optional<Shake> toShake() {
        return shake;
    }

    Motion toEye(Function<CameraContext, Motion> source, CameraContext context) {
        return clamp.map(asked -> clamped(asked, source, context)).orElseGet(() -> source.apply(context));
    }

    /**
     * Applies the clamp. Its look-ahead is the same with or without a dissolve or handles, so they change no frame of
     * the shot.
     */
    private Motion clamped(CameraClamp asked, Function<CameraContext, Motion> source, CameraContext context) {
        context.requireWorld("clamp", clampPlace);
        FrameRate rate = context.rate();
        if (rate.secondsAt(context.frameCount()) > LONGEST_CLAMPED_S) {
            throw clampPlace.error("A clamped shot lasts at most an hour. Split it.");
        }
        // A shutter is open for up to a frame on either side.
        double fromS = rate.secondsAt(-context.leadFrames() - 1);
        double toS = rate.secondsAt(context.frameCount() + context.tailFrames());
        Motion eye = source.apply(context.widened(rate.nearestFrame(asked.lookAheadS()) + 3));
        CameraClamp.CameraMove flight = new CameraClamp.CameraMove(
                context.world(), context.seed().getAsLong(), context.action(), context.sky(), eye, shake);
        return new Motion.Lifted(eye, Evaluation.current().untimed(() -> asked.liftM(flight, fromS, toS)));
    }
}
