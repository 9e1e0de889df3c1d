package spindrift.actors.ship;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import spindrift.actors.motion.Steering;
import spindrift.core.curve.Curve;
import spindrift.core.curve.Keyframe;
import spindrift.core.math.Scalars;
import spindrift.core.math.Vec2;

/** Interpolates a ship's recorded poses with smooth curves, and holds the last. */
public final class PosePlayback {
    private final Vec2 originM;
    private final double firstS;
    private final double lastS;
    private final Curve x;
    private final Curve z;
    private final Curve headingDeg;
    private final List<Curve> attitude;

    PosePlayback(List<Steering.RecordedPose> fixes, Vec2 originM) {
        this.originM = originM;
        firstS = fixes.get(0).timeS();
        lastS = fixes.get(fixes.size() - 1).timeS();
        x = curveOf(fixes, false, fix -> fix.atM().x());
        z = curveOf(fixes, false, fix -> fix.atM().z());
        headingDeg = curveOf(fixes, true, Steering.RecordedPose::headingDeg);
        attitude = fixes.stream().allMatch(fix -> fix.attitude().isPresent())
                ? List.of(
                        curveOf(
                                fixes,
                                false,
                                fix -> fix.attitude().orElseThrow().heightM()),
                        curveOf(
                                fixes,
                                false,
                                fix -> fix.attitude().orElseThrow().pitchDeg()),
                        curveOf(fixes, true, fix -> fix.attitude().orElseThrow().rollDeg()))
                : List.of();
    }

    /** Builds a curve with an extrapolated key beyond each end, so that it does not ease in and out. */
    private static Curve curveOf(
            List<Steering.RecordedPose> fixes, boolean angle, ToDoubleFunction<Steering.RecordedPose> value) {
        Curve stated = new Curve(fixes.stream()
                .map(fix -> new Keyframe(fix.timeS(), value.applyAsDouble(fix)))
                .toList());
        List<Keyframe> keys = new ArrayList<>((angle ? stated.unwrappedDegrees() : stated).keys());
        if (keys.size() > 1) {
            keys.add(beyond(keys.get(keys.size() - 1), keys.get(keys.size() - 2)));
            keys.add(0, beyond(keys.get(0), keys.get(1)));
        }
        return new Curve(keys);
    }

    private static Keyframe beyond(Keyframe end, Keyframe inner) {
        return new Keyframe(2 * end.timeS() - inner.timeS(), 2 * end.value() - inner.value());
    }

    private double read(Curve curve, double sceneS) {
        return curve.at(Scalars.clamp(sceneS, firstS, lastS));
    }

    private Vec2 placeM(double sceneS) {
        return originM.plus(new Vec2(read(x, sceneS), read(z, sceneS)));
    }

    PlanarMotion motionAt(double sceneS, ScaledHull body) {
        double heading = read(headingDeg, sceneS);
        double nextS = sceneS + ShipActor.TICK_S;
        double speedMps = placeM(nextS).minus(placeM(sceneS)).dot(Vec2.ofBearing(heading)) / ShipActor.TICK_S;
        double throttle = Scalars.clamp(ShipDynamics.resistance(speedMps / body.topSpeedMps()), -1, 1);
        return new PlanarMotion(
                placeM(sceneS),
                heading,
                speedMps,
                (read(headingDeg, nextS) - heading) / ShipActor.TICK_S,
                throttle,
                0,
                0);
    }

    Optional<Steering.Attitude> attitudeAt(double sceneS) {
        return Optional.of(attitude)
                .filter(curves -> !curves.isEmpty())
                .map(curves -> new Steering.Attitude(
                        read(curves.get(0), sceneS), read(curves.get(1), sceneS), read(curves.get(2), sceneS)));
    }
}
