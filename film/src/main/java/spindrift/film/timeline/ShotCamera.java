package spindrift.film.timeline;

import spindrift.core.camera.CameraPose;
import spindrift.core.camera.CameraRig;
import spindrift.core.camera.LensSample;
import spindrift.core.math.Vec2;
import spindrift.core.math.Vec3;
import spindrift.core.time.FrameRate;
import spindrift.core.time.Time;
import spindrift.film.Optics;
import spindrift.film.Shot;

/** One shot's camera over time. Frames count from the shot's start, and may lie before it or past its end. */
public record ShotCamera(ShotRange range, FrameRate rate, CameraRig rig) {
    private static final double GOLDEN_ANGLE = Math.PI * (3 - Math.sqrt(5));

    public Shot shot() {
        return range.shot();
    }

    public Time timeAt(long frame) {
        return rate.timeAt(frame - shot().edit().handleFrames());
    }

    public double secondsAt(long frame) {
        return rate.secondsAt(frame - shot().edit().handleFrames());
    }

    /** Returns the instant of one of a frame's lens samples, which share out the time that its shutter is open. */
    public Time sampleTimeAt(long frame, int index) {
        Optics optics = shot().optics();
        double openS = optics.shutterDeg().at(secondsAt(frame)) / 360 / rate.perSecond();
        return timeAt(frame).plus(Time.ofSeconds(openS * ((index + 0.5) / optics.samples() - 0.5)));
    }

    public CameraPose poseAt(long frame) {
        return rig.poseAt(secondsAt(frame));
    }

    /** Returns the pose of one lens sample: offset within the aperture, and shifted to keep the focal plane fixed. */
    public CameraPose throughLens(CameraPose pose, double timeS, int index, int count) {
        Optics.Aperture lens = shot().optics().aperture().orElse(null);
        double radiusM = lens == null ? 0 : pose.lensMm() / 2000 / lens.fStop().at(timeS);
        double focusM = lens == null ? 1 : lens.focusM().at(timeS);
        Vec2 onLensM = discPoint(index, count).times(radiusM);
        Vec3 rightM = pose.right().times(onLensM.x());
        Vec3 eyeM = pose.position().plus(rightM).plus(pose.up().times(onLensM.z()));
        LensSample sample =
                new LensSample(index, count, onLensM.times(-1 / focusM), radiusM / Math.sqrt(count), focusM);
        return new CameraPose(eyeM, pose.forward(), pose.up(), pose.lensMm(), sample);
    }

    /** Returns a point of a Vogel spiral (1979), alternating centre and rim so that radius does not follow time. */
    private static Vec2 discPoint(int index, int count) {
        int point = index % 2 == 0 ? index / 2 : count - 1 - index / 2;
        return new Vec2(StrictMath.cos(point * GOLDEN_ANGLE), StrictMath.sin(point * GOLDEN_ANGLE))
                .times(Math.sqrt((point + 0.5) / count));
    }
}
