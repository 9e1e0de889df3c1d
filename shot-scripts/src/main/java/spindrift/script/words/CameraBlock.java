package spindrift.script.words;

import groovy.lang.Closure;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import spindrift.engine.camera.Aim;
import spindrift.engine.camera.CameraTrack;
import spindrift.engine.camera.Motion;
import spindrift.engine.curve.Curve;
import spindrift.engine.error.BadInputException;
import spindrift.engine.math.Vec3;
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

    private final CameraKeys keys = new CameraKeys();
    private final OpticsWords optics = new OpticsWords();
    private final Place place = Place.here();
    private Place aimPlace = place;
    private @Nullable Function<Filming, Motion> eye;
    private @Nullable Function<Filming, Motion> target;
    private Optional<Mounts.Mount> mount = Optional.empty();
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
        PointFunction points = new PointFunction(function, result -> eyePosition("The result of 'at'", result));
        setEye(filming -> points.sample(filming.rate(), filming.frameCount()));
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
        setEye(filming -> fixed);
    }

    /** The target as a function of seconds. */
    @Word("lookAt { t -> [t, 5, -100] }")
    public void lookAt(Closure<?> function) {
        PointFunction points = new PointFunction(function, result -> Values.position("The result of 'lookAt'", result));
        setTarget(filming -> points.sample(filming.rate(), filming.frameCount()));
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
        setTarget(filming -> fixed);
    }

    /** Constant {@code speed:} along a smooth path {@code through:} points. {@code loop: true} closes it. */
    @Word("dolly through: [[0, 9, 0], [20, 9, -50], [80, 12, -60]], speed: 10")
    public void dolly(Map<String, ?> named) {
        Arguments arguments = new Arguments("dolly", named, "through", "speed", "loop");
        boolean loop = arguments.optional("loop", Values::truth).orElse(false);
        List<Vec3> points = arguments.required("through", (subject, value) -> path(subject, value, loop));
        double speedMps = arguments.required("speed", (subject, value) -> Values.number(subject, value, Measure.SPEED));
        Motion dolly = new Motion.Dolly(points, Limit.DOLLY_SPEED.check(speedMps), loop);
        setEye(filming -> dolly);
    }

    /** Looks at an actor. */
    @Word("lookAt 'tern'")
    public void lookAt(CharSequence actor) {
        lookAt(Map.of(), actor);
    }

    /** Looks at a point that is an {@code offset:} from an actor: right, up and astern. */
    @Word("lookAt 'tern', offset: [0, 4, 0]")
    public void lookAt(Map<String, ?> named, CharSequence actor) {
        setTarget(Mounts.lookAt(actor.toString(), named));
    }

    /** Keeps an {@code offset:} from an actor, with its bobbing and turning averaged by {@code smoothing:}. */
    @Word("follow 'tern', offset: [25, 12, 60], smoothing: 1.5.s")
    public void follow(Map<String, ?> named, CharSequence actor) {
        setMount(Mounts.follow(actor.toString(), named));
    }

    /** Circles an actor. */
    @Word("orbit 'tern', radius: 60, height: 15, period: 30.s, from: 180")
    public void orbit(Map<String, ?> named, CharSequence actor) {
        setMount(Mounts.orbit(actor.toString(), named));
    }

    /** Stands on an actor, and pitches and rolls with it. */
    @Word("ride 'tern', offset: [2, 4, 8], yaw: 0, pitch: 0")
    public void ride(Map<String, ?> named, CharSequence actor) {
        setMount(Mounts.ride(actor.toString(), named));
    }

    /** Floats on the waves. */
    @Word("afloat at: [0, 0], height: 1")
    public void afloat(Map<String, ?> named) {
        setMount(Mounts.afloat(named));
    }

    /** Takes a key from each row of a CSV file. */
    @Word("replay 'camera.csv'")
    public void replay(Object file) {
        once("replay");
        Replays.addKeys(file, keys);
        requireOneSourceEach();
    }

    /** Motion blur. */
    @Word("shutter 180")
    public void shutter(Object angle) {
        shutter(Map.of(), angle);
    }

    /** Motion blur, from so many {@code samples:}. */
    @Word("shutter 180, samples: 8")
    public void shutter(Map<String, ?> named, Object angle) {
        once("shutter");
        optics.shutter(named, angle);
    }

    /** Depth of field, by an f-stop. */
    @Word("aperture 2.8")
    public void aperture(Object fStop) {
        aperture(Map.of(), fStop);
    }

    /** Depth of field, from so many {@code samples:}. */
    @Word("aperture 2.8, samples: 16")
    public void aperture(Map<String, ?> named, Object fStop) {
        once("aperture");
        optics.aperture(named, fStop);
    }

    /** A distance, or an actor's name. */
    @Word("focus 25")
    public void focus(Object subject) {
        once("focus");
        optics.focus(subject);
    }

    OpticsWords optics() {
        return optics;
    }

    private void setMount(Mounts.Mount chosen) {
        setEye(chosen.eye());
        mount = Optional.of(chosen);
    }

    CameraTrack toTrack(Filming filming) {
        if (eye == null && !keys.place()) {
            throw place.refusal("The camera has no position. Add one: key 0.s, at: [0, 9, 0]");
        }
        Motion motion = eye == null ? keys.toEye() : eye.apply(filming);
        Optional<Mounts.Mount> aiming = mount.filter(any -> target == null && !keys.aim());
        Aim aim = Optional.ofNullable(target)
                .or(() -> aiming.flatMap(Mounts.Mount::target))
                .<Aim>map(source -> new Aim.LookAt(source.apply(filming)))
                .orElseGet(() -> keyedAim(motion));
        Curve rollDeg = aiming.flatMap(Mounts.Mount::rollDeg)
                .filter(any -> !keys.roll())
                .map(roll -> roll.apply(filming))
                .orElseGet(keys::toRollDeg);
        CameraTrack track = new CameraTrack(motion, aim, rollDeg, keys.zoom() ? keys.toLensMm(lensMm.at(0)) : lensMm);
        return aimPlace.blame(() -> {
            if (aim instanceof Aim.LookAt lookAt) {
                Sightline.requireClear(motion, lookAt.target(), filming.rate(), filming.frameCount());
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

    private void setEye(Function<Filming, Motion> source) {
        if (eye != null) {
            throw twoPositions();
        }
        eye = source;
        requireOneSourceEach();
    }

    private void setTarget(Function<Filming, Motion> source) {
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
                "The camera's position is given twice. Use only one of 'at', 'dolly', 'follow', 'orbit', 'ride', 'afloat', 'replay', and keys with 'at:'.");
    }
}
