package spindrift.world.state;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import spindrift.engine.camera.CameraPose;
import spindrift.engine.camera.CameraRig;
import spindrift.engine.camera.Glimpse;
import spindrift.engine.math.Vec2;
import spindrift.engine.time.FrameRate;
import spindrift.engine.time.Time;
import spindrift.world.film.Optics;
import spindrift.world.film.Shot;

/** One shot as it is filmed. It answers for any frame of its own, also before its start and past its end. */
record Take(ShotRange range, FrameRate rate, CameraRig camera, SceneWorld world) {
    private static final double GOLDEN_ANGLE = Math.PI * (3 - Math.sqrt(5));

    Shot shot() {
        return range.shot();
    }

    Time timeAt(long frame) {
        return rate.timeAt(frame - shot().edit().start());
    }

    double secondsAt(long frame) {
        return rate.secondsAt(frame - shot().edit().start());
    }

    CameraPose poseAt(long frame) {
        return camera.poseAt(secondsAt(frame));
    }

    /** The frame's own instant, through a pinhole. */
    Sample sampleAt(long frame, boolean latched) {
        CameraPose pose = poseAt(frame);
        Sample sample = world.sample(pose, timeAt(frame), timeAt(frame - 1));
        return latched ? sample.withBolts(List.of(world.nearestBolt(pose, timeAt(frame)))) : sample;
    }

    /** All that the shutter and the aperture let in, in order of time. Lightning belongs to the whole frame. */
    Stream<Sample> exposureAt(long frame, boolean latched, double weight) {
        Sample middle = sampleAt(frame, latched);
        int count = shot().optics().samples();
        if (count == 1) {
            return Stream.of(middle.seenBy(middle.camera(), weight));
        }
        double openS = shot().optics().shutterDeg().at(secondsAt(frame)) / 360 / rate.perSecond();
        return IntStream.range(0, count).mapToObj(index -> {
            Time offset = Time.ofSeconds(openS * ((index + 0.5) / count - 0.5));
            double timeS = secondsAt(frame) + offset.seconds();
            CameraPose pose = camera.poseAt(timeS);
            Sample sample = openS == 0
                    ? middle
                    : world.sample(
                                    pose,
                                    timeAt(frame).plus(offset),
                                    timeAt(frame - 1).plus(offset))
                            .withBolts(middle.sky().bolts());
            return sample.seenBy(throughLens(pose, timeS, index, count), weight / count);
        });
    }

    /** The eye moves to a point of the aperture, and the picture shifts so that what is in focus stays where it was. */
    private CameraPose throughLens(CameraPose pose, double timeS, int index, int count) {
        Optional<Optics.Aperture> aperture = shot().optics().aperture();
        double radiusM = aperture.map(
                        lens -> pose.lensMm() / 2000 / lens.fStop().at(timeS))
                .orElse(0.0);
        double focusM = aperture.map(lens -> lens.focusM().at(timeS)).orElse(1.0);
        Vec2 onLensM = discPoint(index, count).times(radiusM);
        return new CameraPose(
                pose.position()
                        .plus(pose.right().times(onLensM.x()))
                        .plus(pose.up().times(onLensM.z())),
                pose.forward(),
                pose.up(),
                pose.lensMm(),
                new Glimpse(index, count, onLensM.times(-1 / focusM), radiusM / Math.sqrt(count), focusM));
    }

    /** A sunflower's seeds (Vogel, 1979), taken from middle and rim by turns so that radius does not follow time. */
    private static Vec2 discPoint(int index, int count) {
        int seed = index % 2 == 0 ? index / 2 : count - 1 - index / 2;
        return new Vec2(StrictMath.cos(seed * GOLDEN_ANGLE), StrictMath.sin(seed * GOLDEN_ANGLE))
                .times(Math.sqrt((seed + 0.5) / count));
    }
}
