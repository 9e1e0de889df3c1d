package spindrift.studio.preview;

import java.util.Arrays;
import spindrift.core.camera.Aim;
import spindrift.core.camera.CameraPose;
import spindrift.core.camera.CameraRig;
import spindrift.core.camera.CameraTrack;
import spindrift.core.camera.Motion;
import spindrift.core.curve.Curve;
import spindrift.core.error.BadInputException;
import spindrift.core.limit.Limit;
import spindrift.core.math.Vec3;
import spindrift.film.CameraLimits;
import spindrift.film.Film;
import spindrift.film.source.FrameSource;
import spindrift.film.timeline.ShotFrame;

/** A camera's position, angles and lens, as a script's {@code key} states them. */
record KeyedPose(Vec3 atM, double yawDeg, double pitchDeg, double rollDeg, double lensMm) {
    private static final int NUMBERS = 7;

    /** The tolerance for an unmoved camera. The page rounds positions to centimetres. */
    private static final double SAME_PLACE_M = 0.009;

    /** Returns the key that gives a frame's view. It leaves out shake and clamp, since they act on top of any key. */
    static KeyedPose keyAt(FrameSource source, long filmFrame) {
        ShotFrame place = source.timeline().locate(filmFrame);
        CameraTrack track = place.shot().camera();
        CameraPose pose = new CameraRig(new CameraTrack(track.eye(), track.aim(), track.rollDeg(), track.lensMm()))
                .poseAt(place.timeS());
        double yawDeg = pose.forward().flat().bearingDeg();
        double pitchDeg = pose.forward().elevationDeg();
        Vec3 levelUp = Vec3.ofBearing(yawDeg, pitchDeg + 90);
        double rollDeg = Math.toDegrees(Math.atan2(
                pose.up().dot(pose.forward().cross(levelUp)), pose.up().dot(levelUp)));
        return new KeyedPose(
                pose.position().minus(Vec3.UP.times(liftM(place))), yawDeg, pitchDeg, rollDeg, pose.lensMm());
    }

    /** Returns how far a clamp raises the camera in a frame. */
    static double liftM(ShotFrame place) {
        return place.shot().camera().eye() instanceof Motion.Lifted lifted
                ? lifted.liftM().at(place.timeS())
                : 0;
    }

    /** Parses x, y, z, yaw, pitch, roll and lens, separated by commas. The limits are the same as in a script. */
    static KeyedPose parse(String text) {
        String[] parts = text.split(",", -1);
        if (parts.length != NUMBERS
                || !Arrays.stream(parts).allMatch(part -> part.matches("-?\\d{1,8}(\\.\\d{1,9})?"))) {
            throw new BadInputException("A camera is seven numbers: x, y, z, yaw, pitch, roll and lens.");
        }
        double[] numbers = Arrays.stream(parts).mapToDouble(Double::parseDouble).toArray();
        return new KeyedPose(
                new Vec3(
                        Limit.COORDINATE.check(numbers[0]),
                        CameraLimits.CAMERA_HEIGHT.check(numbers[1]),
                        Limit.COORDINATE.check(numbers[2])),
                Limit.BEARING.check(numbers[3]),
                Limit.PITCH.check(numbers[4]),
                Limit.BEARING.check(numbers[5]),
                CameraLimits.LENS.check(numbers[6]));
    }

    /**
     * Returns the same film, with this as the only key of the shot that a frame lies in. The shot keeps its shake. It keeps
     * a clamp's lift only if the key has not moved, since the lift was worked out for that place.
     */
    FrameSource appliedTo(FrameSource source, long filmFrame) {
        ShotFrame place = source.timeline().locate(filmFrame);
        boolean unmoved = keyAt(source, filmFrame).atM.minus(atM).length() < SAME_PLACE_M;
        CameraTrack track = new CameraTrack(
                Motion.fixed(atM.plus(Vec3.UP.times(unmoved ? liftM(place) : 0))),
                new Aim.Angles(Curve.constant(yawDeg), Curve.constant(pitchDeg)),
                Curve.constant(rollDeg),
                Curve.constant(lensMm),
                place.shot().camera().shake());
        Film changed = source.film()
                .withShots(shot -> shot.name().equals(place.shot().name()) ? shot.withCamera(track) : shot);
        return source.type().open(changed);
    }
}
