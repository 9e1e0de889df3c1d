package spindrift.actors.ship;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import spindrift.actors.motion.Steering;
import spindrift.actors.motion.Steering.Attitude;
import spindrift.actors.motion.Steering.RecordedPose;
import spindrift.actors.state.PlanarMotion;
import spindrift.core.curve.Curve;
import spindrift.core.curve.Keyframe;
import spindrift.core.math.Scalars;
import spindrift.core.math.Vec2;

/** Interpolates a ship's recorded poses with smooth curves, and holds the last. */
final class PosePlayback {
    private record AttitudeCurves(Curve heightM, Curve pitchDeg, Curve rollDeg) {}

    private final Vec2 originM;
    private final double firstS;
    private final double lastS;
    private final Curve x;
    private final Curve z;
    private final Curve headingDeg;
    private final Optional<AttitudeCurves> attitude;

    PosePlayback(List<RecordedPose> poses, Vec2 originM) {
        this.originM = originM;
        firstS = poses.get(0).timeS();
        lastS = poses.get(poses.size() - 1).timeS();
        x = curveOf(poses, false, pose -> pose.atM().x());
        z = curveOf(poses, false, pose -> pose.atM().z());
        headingDeg = curveOf(poses, true, RecordedPose::headingDeg);
        attitude = poses.stream().allMatch(pose -> pose.attitude().isPresent())
                ? Optional.of(new AttitudeCurves(
                        attitudeCurve(poses, false, Attitude::heightM),
                        attitudeCurve(poses, false, Attitude::pitchDeg),
                        attitudeCurve(poses, true, Attitude::rollDeg)))
                : Optional.empty();
    }

    /** Returns the playback of a ship's recorded poses, if it has any. */
    static Optional<PosePlayback> of(Steering steering, Vec2 originM) {
        return Optional.of(steering.poses())
                .filter(poses -> !poses.isEmpty())
                .map(poses -> new PosePlayback(poses, originM));
    }

    private static Curve attitudeCurve(List<RecordedPose> poses, boolean angle, ToDoubleFunction<Attitude> value) {
        return curveOf(poses, angle, pose -> value.applyAsDouble(pose.attitude().orElseThrow()));
    }

    /** Builds a curve with an extrapolated key beyond each end, so that it does not ease in and out. */
    private static Curve curveOf(List<RecordedPose> poses, boolean angle, ToDoubleFunction<RecordedPose> value) {
        Curve stated = new Curve(poses.stream()
                .map(pose -> new Keyframe(pose.timeS(), value.applyAsDouble(pose)))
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
        double turnDegPerS = (read(headingDeg, nextS) - heading) / ShipActor.TICK_S;
        return new PlanarMotion(placeM(sceneS), heading, speedMps, turnDegPerS, throttle, 0, 0);
    }

    Optional<Attitude> attitudeAt(double sceneS) {
        return attitude.map(curves -> new Attitude(
                read(curves.heightM, sceneS), read(curves.pitchDeg, sceneS), read(curves.rollDeg, sceneS)));
    }
}
