package spindrift.script.words;

import spindrift.world.film.CameraLimits;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.DoubleFunction;
import spindrift.engine.camera.Aim;
import spindrift.engine.camera.Motion;
import spindrift.engine.curve.Curve;
import spindrift.engine.curve.Easing;
import spindrift.engine.curve.Key;
import spindrift.engine.error.BadInputException;
import spindrift.engine.math.Vec3;
import spindrift.script.value.Arguments;
import spindrift.script.value.Keys;
import spindrift.script.value.Measure;
import spindrift.script.value.Place;
import spindrift.script.value.Values;
import spindrift.world.film.Limit;

/**
 * Collects a camera's keyframes. Position, target, yaw, pitch, roll and lens are each interpolated through the keys
 * that set them. An angle or a lens that the first key omits starts from its default.
 */
final class CameraKeys {
    private record Eased(Easing easing, Place place) {}

    private final Set<Double> timesS = new HashSet<>();
    private final SortedMap<Double, Vec3> eyes = new TreeMap<>();
    private final SortedMap<Double, Vec3> targets = new TreeMap<>();
    private final SortedMap<Double, Double> yawsDeg = new TreeMap<>();
    private final SortedMap<Double, Double> pitchesDeg = new TreeMap<>();
    private final SortedMap<Double, Double> rollsDeg = new TreeMap<>();
    private final SortedMap<Double, Double> lensesMm = new TreeMap<>();
    private final Map<Double, Eased> easings = new HashMap<>();
    private Easing usualEasing = Easing.SMOOTH;

    void add(double timeS, Map<String, ?> named) {
        Arguments key = new Arguments("key", named, "at", "lookAt", "yaw", "pitch", "roll", "lens", "ease");
        if (!timesS.add(timeS)) {
            throw new BadInputException("Two keys are at " + Limit.plain(timeS) + " s. Merge them, or move one.");
        }
        key.optional("at", CameraBlock::eyePosition).ifPresent(eye -> eyes.put(timeS, eye));
        key.optional("lookAt", Values::position).ifPresent(target -> targets.put(timeS, target));
        key.number("yaw", Measure.ANGLE, Limit.BEARING).ifPresent(yaw -> yawsDeg.put(timeS, yaw));
        key.number("pitch", Measure.ANGLE, Limit.PITCH).ifPresent(pitch -> pitchesDeg.put(timeS, pitch));
        key.number("roll", Measure.ANGLE, Limit.BEARING).ifPresent(roll -> rollsDeg.put(timeS, roll));
        key.number("lens", Measure.LENS, CameraLimits.LENS).ifPresent(lens -> lensesMm.put(timeS, lens));
        key.optional("ease", Keys::easing).ifPresent(easing -> easings.put(timeS, new Eased(easing, Place.here())));
        if (targets.containsKey(timeS) && (yawsDeg.containsKey(timeS) || pitchesDeg.containsKey(timeS))) {
            throw new BadInputException("A key aims with 'lookAt:' or with 'yaw:' and 'pitch:', not both. Remove one.");
        }
        if (targets.containsKey(timeS) && Objects.equals(targets.get(timeS), eyes.get(timeS))) {
            throw new BadInputException(Sightline.touching(timeS));
        }
    }

    /** Sets the easing of keys that do not give their own. */
    void setEasing(Easing easing) {
        usualEasing = easing;
    }

    /** Rejects an easing on the earliest key. Call it last, since keys may be written in any order. */
    void requireFirstUneased() {
        Eased first = timesS.isEmpty() ? null : easings.get(Collections.min(timesS));
        if (first != null) {
            throw first.place().refusal(Keys.EASED_FIRST);
        }
    }

    boolean place() {
        return !eyes.isEmpty();
    }

    boolean aim() {
        return !targets.isEmpty() || !yawsDeg.isEmpty() || !pitchesDeg.isEmpty();
    }

    boolean roll() {
        return !rollsDeg.isEmpty();
    }

    boolean zoom() {
        return !lensesMm.isEmpty();
    }

    Motion toEye() {
        return motion(eyes);
    }

    /** Returns the aim. If any key has an angle, each look-at target is converted to angles at its key. */
    Aim toAim(Motion eye) {
        if (yawsDeg.isEmpty() && pitchesDeg.isEmpty() && !targets.isEmpty()) {
            return new Aim.LookAt(motion(targets));
        }
        SortedMap<Double, Double> yaws = new TreeMap<>(yawsDeg);
        SortedMap<Double, Double> pitches = new TreeMap<>(pitchesDeg);
        DoubleFunction<Vec3> positions = eye.positions();
        targets.forEach((timeS, target) -> {
            Vec3 view = target.minus(positions.apply(timeS));
            if (view.length() < Sightline.TOUCHING_M) {
                throw new BadInputException(Sightline.touching(timeS));
            }
            if (view.flat().length() > 0) {
                yaws.put(timeS, StrictMath.toDegrees(StrictMath.atan2(view.x(), -view.z())));
            }
            pitches.put(
                    timeS,
                    StrictMath.toDegrees(StrictMath.atan2(view.y(), view.flat().length())));
        });
        return new Aim.Angles(curve(yaws, 0).theShortWay(), curve(pitches, 0));
    }

    Curve toRollDeg() {
        return curve(rollsDeg, 0).theShortWay();
    }

    Curve toLensMm(double defaultMm) {
        return CameraLimits.LENS.check(curve(lensesMm, defaultMm));
    }

    private Motion motion(SortedMap<Double, Vec3> points) {
        Motion.Keyed smooth = Motion.Keyed.through(points);
        return new Motion.Keyed(eased(smooth.x()), eased(smooth.y()), eased(smooth.z()));
    }

    private Curve eased(Curve smooth) {
        return smooth.eased(timeS ->
                Optional.ofNullable(easings.get(timeS)).map(Eased::easing).orElse(usualEasing));
    }

    private Curve curve(SortedMap<Double, Double> stated, double defaultValue) {
        if (stated.isEmpty()) {
            return Curve.constant(defaultValue);
        }
        SortedMap<Double, Double> values = new TreeMap<>(stated);
        values.putIfAbsent(Collections.min(timesS), defaultValue);
        return eased(new Curve(values.entrySet().stream()
                .map(key -> new Key(key.getKey(), key.getValue()))
                .toList()));
    }
}
