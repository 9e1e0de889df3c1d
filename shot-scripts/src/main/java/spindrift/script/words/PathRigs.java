package spindrift.script.words;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import spindrift.core.camera.Aim;
import spindrift.core.camera.Motion;
import spindrift.core.camera.OrbitPath;
import spindrift.core.curve.Curve;
import spindrift.core.error.BadInputException;
import spindrift.core.limit.Limit;
import spindrift.core.math.Measure;
import spindrift.core.math.Vec3;
import spindrift.film.CameraLimits;
import spindrift.script.value.Arguments;
import spindrift.script.value.Keyframes;
import spindrift.script.value.ScriptValues;

/** Parses the camera rigs whose path depends only on the shot's time: dolly, orbit and crane. */
final class PathRigs {
    /** Consecutive dolly points closer than this are merged. */
    private static final double SAME_POINT_M = 1e-6;

    private static final double DEFAULT_PERIOD_S = 30;

    /** By default an orbit starts south of its centre, looking north. */
    private static final double DEFAULT_BEARING_DEG = 180;

    private static final double DEFAULT_HEIGHT_IN_RADII = 0.25;

    private PathRigs() {}

    static CameraMount dolly(Map<String, ?> named) {
        Arguments arguments = new Arguments("dolly", named, "through", "speed", "loop");
        boolean loop = arguments.optional("loop", ScriptValues::bool).orElse(false);
        List<Vec3> points = arguments.required("through", (subject, value) -> path(subject, value, loop));
        Limit limit =
                named.get("speed") instanceof Keyframes ? CameraLimits.KEYED_DOLLY_SPEED : CameraLimits.DOLLY_SPEED;
        Motion dolly = new Motion.Dolly(points, arguments.requiredCurve("speed", Measure.SPEED, limit), loop);
        return CameraMount.aimed(context -> dolly, context -> new Aim.Ahead());
    }

    /** Parses an orbit around a fixed point. */
    static CameraMount orbit(Map<String, ?> named) {
        Arguments arguments = new Arguments("orbit", named, "around", "radius", "height", "bearing", "period", "from");
        if (!named.containsKey("around")) {
            throw new BadInputException("An orbit needs something to circle. Name an actor or an island, as in"
                    + " orbit 'tern', radius: 60, or give a point: around: [0, 5, -100]");
        }
        Vec3 middleM = arguments.required("around", ScriptValues::position);
        Motion orbit = new Motion.Orbit(middleM, circling(arguments));
        return CameraMount.aimed(context -> orbit, context -> new Aim.LookAt(Motion.fixed(middleM)));
    }

    /** Parses the arguments that all orbits share. */
    static OrbitPath circling(Arguments arguments) {
        Curve radiusM = arguments.requiredCurve("radius", Measure.LENGTH, CameraLimits.ORBIT_RADIUS);
        Curve heightM = arguments
                .curve("height", Measure.LENGTH, CameraLimits.CAMERA_HEIGHT)
                .orElseGet(() -> radiusM.times(DEFAULT_HEIGHT_IN_RADII));
        Optional<Curve> bearingDeg = arguments.curve("bearing", Measure.ANGLE, Limit.BEARING);
        Optional<Double> periodS = arguments.number("period", Measure.TIME, Limit.TIME);
        Optional<Double> fromDeg = arguments.number("from", Measure.ANGLE, Limit.BEARING);
        if (bearingDeg.isPresent()) {
            if (periodS.isPresent() || fromDeg.isPresent()) {
                throw new BadInputException(
                        "An orbit turns by 'bearing:' or by 'from:' and 'period:', not both. Remove one.");
            }
            return new OrbitPath(radiusM, heightM, bearingDeg.get(), Optional.empty());
        }
        double turnS = periodS.orElse(DEFAULT_PERIOD_S);
        if (Math.abs(turnS) < Double.MIN_NORMAL) {
            throw new BadInputException("An orbit's period cannot be 0. A negative one turns anticlockwise.");
        }
        return new OrbitPath(radiusM, heightM, Curve.constant(fromDeg.orElse(DEFAULT_BEARING_DEG)), Optional.of(turnS));
    }

    /** Parses a crane. The camera looks along the arm's bearing, and stays level as the arm rises. */
    static CameraMount crane(Map<String, ?> named) {
        Arguments arguments = new Arguments("crane", named, "base", "arm", "swing", "lift", "pitch");
        Curve zero = Curve.constant(0);
        Curve swingDeg = arguments.curve("swing", Measure.ANGLE, Limit.BEARING).orElse(zero);
        Motion crane = new Motion.Crane(
                arguments.required("base", CameraBlock::eyePosition),
                arguments.requiredCurve("arm", Measure.LENGTH, CameraLimits.CRANE_ARM),
                swingDeg,
                arguments.curve("lift", Measure.ANGLE, CameraLimits.CRANE_LIFT).orElse(zero));
        Aim head = new Aim.Angles(
                swingDeg, arguments.curve("pitch", Measure.ANGLE, Limit.PITCH).orElse(zero));
        return CameraMount.aimed(context -> crane, context -> head);
    }

    private static List<Vec3> path(String subject, Object value, boolean loop) {
        if (!(value instanceof List<?> given)) {
            throw ScriptValues.mismatch(subject, "a list of positions", value);
        }
        List<Vec3> points = new ArrayList<>();
        for (Object item : given) {
            Vec3 point = CameraBlock.eyePosition("Each point of a dolly", item);
            if (points.isEmpty() || !same(point, points.get(points.size() - 1))) {
                points.add(point);
            }
        }
        if (loop && points.size() > 1 && same(points.get(0), points.get(points.size() - 1))) {
            points.remove(points.size() - 1);
        }
        if (points.size() < 2) {
            throw ScriptValues.mismatch(subject, "at least two different positions", value);
        }
        return points;
    }

    private static boolean same(Vec3 first, Vec3 second) {
        return first.minus(second).length() < SAME_POINT_M;
    }
}
