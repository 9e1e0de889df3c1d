package spindrift.world.state;

import spindrift.engine.camera.CameraPose;
import java.util.stream.IntStream;
import java.util.List;
import java.util.stream.Stream;
import spindrift.engine.time.Time;

/** Samples the world through one shot's camera, for any frame of the shot or beyond its ends. */
record Take(ShotCamera camera, SceneWorld world) {
    /** The frame's own instant, through a pinhole. */
    Sample sampleAt(long frame, boolean latched) {
        CameraPose pose = camera.poseAt(frame);
        Sample sample = world.sample(pose, camera.timeAt(frame), camera.timeAt(frame - 1));
        return latched ? sample.withBolts(List.of(world.nearestBolt(pose, camera.timeAt(frame)))) : sample;
    }

    /** All that the shutter and the aperture let in, in order of time. Lightning belongs to the whole frame. */
    Stream<Sample> exposureAt(long frame, boolean latched, double weight) {
        Sample middle = sampleAt(frame, latched);
        int count = camera.shot().optics().samples();
        if (count == 1) {
            return Stream.of(middle.seenBy(middle.camera(), weight));
        }
        double openS = camera.shot().optics().shutterDeg().at(camera.secondsAt(frame)) / 360 / camera.rate().perSecond();
        return IntStream.range(0, count).mapToObj(index -> {
            Time offset = Time.ofSeconds(openS * ((index + 0.5) / count - 0.5));
            double timeS = camera.secondsAt(frame) + offset.seconds();
            CameraPose pose = camera.rig().poseAt(timeS);
            Sample sample = openS == 0
                    ? middle
                    : world.sample(
                                    pose,
                                    camera.timeAt(frame).plus(offset),
                                    camera.timeAt(frame - 1).plus(offset))
                            .withBolts(middle.sky().bolts());
            return sample.seenBy(camera.throughLens(pose, timeS, index, count), weight / count);
        });
    }
}
