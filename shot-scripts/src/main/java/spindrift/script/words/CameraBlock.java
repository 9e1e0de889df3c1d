package spindrift.script.words;

import groovy.lang.Closure;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import spindrift.engine.camera.Aim;
import spindrift.engine.camera.CameraTrack;
import spindrift.engine.camera.Motion;
import spindrift.engine.curve.Curve;
import spindrift.engine.error.BadInputException;
import spindrift.engine.math.Vec3;
import spindrift.engine.time.FrameRate;
import spindrift.script.value.Arguments;
import spindrift.script.value.Measure;
import spindrift.script.value.Place;
import spindrift.script.value.Values;
import spindrift.world.film.Limit;

/** The words of {@code camera { }}. Its times count from the shot's start. */
public final class CameraBlock extends Block {
    private static final double DEFAULT_LENS_MM = 35;
    /** Points of a dolly's path that are closer than this are one point. */
    private static final double SAME_POINT_M = 1e-6;

    /** A motion that may have to be sampled first. */
    private interface Source {
        Motion over(FrameRate rate, long frameCount);
    }

    private final CameraKeys keys = new CameraKeys();
    private final Place place = Place.here();
    private Place aimPlace = place;
    private @Nullable Source eye;
    private @Nullable Source target;
    private Curve lensMm = Curve.constant(DEFAULT_LENS_MM);

    CameraBlock() {}

    /** The focal length on a sensor 36 mm wide. */
    @Word("lens 35.mm")
    public void lens(Object focalLength) {
        once("lens");
        lensMm = Values.curve("The lens", focalLength, Measure.LENS, Limit.LENS);
        requireOneSourceEach();
    }

    /** Any of {@code at:}, {@code lookAt:}, {@code yaw:}, {@code pitch:}, {@code roll:} and {@code lens:} at a time. */
    @Word("key 0.s, at: [0, 9, 0], lookAt: [0, 6, -100]")
    public void key(Map<String, ?> named, Object time) {
        boolean aimed = keys.aim();
        keys.add(Values.time("A key's time", time).seconds(), named);
        requireOneSourceEach();
        if (keys.aim() && !aimed) {
            aimPlace = Place.here();
        }
    }

    /** The position as a function of seconds. */
    @Word("at { t -> [t * 3, 8, 0] }")
    public void at(Closure<?> function) {
        setEye(new PointFunction(function, result -> eyePosition("The result of 'at'", result))::sample);
    }

    /** A fixed position. */
    @Word("at 0, 9, 0")
    public void at(Object x, Object y, Object z) {
        at(Arrays.asList(x, y, z));
    }

    /** A fixed position. */
    @Word("at([0, 9, 0])")
    public void at(List<?> position) {
        Motion fixed = Motion.fixed(eyePosition("The camera's place", position));
        setEye((rate, frameCount) -> fixed);
    }

    /** The target as a function of seconds. */
    @Word("lookAt { t -> [t, 5, -100] }")
    public void lookAt(Closure<?> function) {
        setTarget(new PointFunction(function, result -> Values.position("The result of 'lookAt'", result))::sample);
    }

    /** A fixed target. */
    @Word("lookAt 0, 5, -100")
    public void lookAt(Object x, Object y, Object z) {
        lookAt(Arrays.asList(x, y, z));
    }

    /** A fixed target. */
    @Word("lookAt([0, 5, -100])")
    public void lookAt(List<?> position) {
        Motion fixed = Motion.fixed(Values.position("The camera's target", position));
        setTarget((rate, frameCount) -> fixed);
    }

    /** Constant {@code speed:} along a smooth path {@code through:} points. {@code loop: true} closes it. */
    @Word("dolly through: [[0, 9, 0], [20, 9, -50], [80, 12, -60]], speed: 10")
    public void dolly(Map<String, ?> named) {
        Arguments arguments = new Arguments("dolly", named, "through", "speed", "loop");
        boolean loop = arguments.optional("loop", Values::truth).orElse(false);
        List<Vec3> points = arguments.required("through", (subject, value) -> path(subject, value, loop));
        double speedMps = arguments.required("speed", (subject, value) -> Values.number(subject, value, Measure.SPEED));
        Motion dolly = new Motion.Dolly(points, Limit.DOLLY_SPEED.check(speedMps), loop);
        setEye((rate, frameCount) -> dolly);
    }

    CameraTrack toTrack(FrameRate rate, long frameCount) {
        if (eye == null && !keys.place()) {
            throw place.refusal("The camera has no position. Add one: key 0.s, at: [0, 9, 0]");
        }
        Motion motion = eye == null ? keys.toEye() : eye.over(rate, frameCount);
        Aim aim = target == null ? keyedAim(motion) : new Aim.LookAt(target.over(rate, frameCount));
        CameraTrack track =
                new CameraTrack(motion, aim, keys.toRollDeg(), keys.zoom() ? keys.toLensMm(lensMm.at(0)) : lensMm);
        return aimPlace.blame(() -> {
            if (aim instanceof Aim.LookAt lookAt) {
                Sightline.requireClear(motion, lookAt.target(), rate, frameCount);
            }
            return track;
        });
    }

    static Vec3 eyePosition(String subject, @Nullable Object value) {
        Vec3 position = Values.position(subject, value);
        Limit.CAMERA_HEIGHT.check(position.y());
        return position;
    }

    private Aim keyedAim(Motion motion) {
        return motion instanceof Motion.Dolly && !keys.aim()
                ? new Aim.Ahead()
                : aimPlace.blame(() -> keys.toAim(motion));
    }

    private static List<Vec3> path(String subject, Object value, boolean loop) {
        if (!(value instanceof List<?> given)) {
            throw Values.mismatch(subject, "a list of positions", value);
        }
        List<Vec3> points = new ArrayList<>();
        for (Object item : given) {
            Vec3 point = eyePosition("Each point of a dolly", item);
            if (points.isEmpty() || !same(point, points.get(points.size() - 1))) {
                points.add(point);
            }
        }
        if (loop && points.size() > 1 && same(points.get(0), points.get(points.size() - 1))) {
            points.remove(points.size() - 1);
        }
        if (points.size() < 2) {
            throw Values.mismatch(subject, "at least two different positions", value);
        }
        return points;
    }

    private static boolean same(Vec3 first, Vec3 second) {
        return first.minus(second).length() < SAME_POINT_M;
    }

    private void setEye(Source source) {
        if (eye != null) {
            throw twoPositions();
        }
        eye = source;
        requireOneSourceEach();
    }

    private void setTarget(Source source) {
        once("lookAt");
        target = source;
        aimPlace = Place.here();
        requireOneSourceEach();
    }

    private void requireOneSourceEach() {
        if (eye != null && keys.place()) {
            throw twoPositions();
        }
        if (target != null && keys.aim()) {
            throw new BadInputException("The camera is aimed both by 'lookAt' and by its keys. Remove one.");
        }
        if (lensMm.keys().size() > 1 && keys.zoom()) {
            throw new BadInputException("The lens is changed both by 'lens keys(...)' and by a key. Remove one.");
        }
    }

    private static BadInputException twoPositions() {
        return new BadInputException(
                "The camera's position is given twice. Use only one of 'at', 'dolly', and keys with 'at:'.");
    }
}
