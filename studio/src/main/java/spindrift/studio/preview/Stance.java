package spindrift.studio.preview;

import java.util.Arrays;
import spindrift.engine.camera.Aim;
import spindrift.engine.camera.CameraPose;
import spindrift.engine.camera.CameraTrack;
import spindrift.engine.camera.Motion;
import spindrift.engine.curve.Curve;
import spindrift.engine.error.BadInputException;
import spindrift.engine.math.Vec3;
import spindrift.world.film.Film;
import spindrift.world.film.Limit;
import spindrift.world.film.Shot;
import spindrift.world.state.Timeline;

/** A camera as a {@code key} states it. */
record Stance(Vec3 atM, double yawDeg, double pitchDeg, double rollDeg, double lensMm) {
    private static final int NUMBERS = 7;

    static Stance of(CameraPose pose) {
        double yawDeg = pose.forward().flat().bearingDeg();
        double pitchDeg = pose.forward().elevationDeg();
        Vec3 levelUp = Vec3.ofBearing(yawDeg, pitchDeg + 90);
        double rollDeg = Math.toDegrees(Math.atan2(
                pose.up().dot(pose.forward().cross(levelUp)), pose.up().dot(levelUp)));
        return new Stance(pose.position(), yawDeg, pitchDeg, rollDeg, pose.lensMm());
    }

    /** From x, y, z, yaw, pitch, roll and lens, with commas between. They have the limits of a script's. */
    static Stance parse(String text) {
        String[] parts = text.split(",", -1);
        if (parts.length != NUMBERS
                || !Arrays.stream(parts).allMatch(part -> part.matches("-?\\d{1,8}(\\.\\d{1,9})?"))) {
            throw new BadInputException("A camera is seven numbers: x, y, z, yaw, pitch, roll and lens.");
        }
        double[] numbers = Arrays.stream(parts).mapToDouble(Double::parseDouble).toArray();
        return new Stance(
                new Vec3(
                        Limit.COORDINATE.check(numbers[0]),
                        Limit.CAMERA_HEIGHT.check(numbers[1]),
                        Limit.COORDINATE.check(numbers[2])),
                Limit.BEARING.check(numbers[3]),
                Limit.PITCH.check(numbers[4]),
                Limit.BEARING.check(numbers[5]),
                Limit.LENS.check(numbers[6]));
    }

    /** The same film, with this as the only key of the shot that a frame lies in. */
    Timeline heldIn(Timeline timeline, long filmFrame) {
        CameraTrack track = new CameraTrack(
                Motion.fixed(atM),
                new Aim.Angles(Curve.constant(yawDeg), Curve.constant(pitchDeg)),
                Curve.constant(rollDeg),
                Curve.constant(lensMm));
        Film film = timeline.film();
        String name = timeline.locate(filmFrame).shot().name();
        return new Timeline(new Film(
                film.size(),
                film.goldenSize(),
                film.rate(),
                film.seed(),
                film.parameters(),
                film.scenes(),
                film.shots().stream()
                        .map(shot -> shot.name().equals(name) ? filmedBy(shot, track) : shot)
                        .toList(),
                film.mastering()));
    }

    private static Shot filmedBy(Shot shot, CameraTrack track) {
        return new Shot(
                shot.name(),
                shot.scene(),
                shot.frameCount(),
                shot.actionClock(),
                shot.skyClock(),
                track,
                shot.exposureStops(),
                shot.goldens(),
                shot.regions(),
                shot.optics(),
                shot.edit(),
                shot.look(),
                shot.titles(),
                shot.allowances());
    }
}
