package spindrift.world.state;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import spindrift.core.camera.CameraPose;
import spindrift.core.time.Time;
import spindrift.film.timeline.ShotCamera;

/** Samples the world through one shot's camera, for any frame of the shot or beyond its ends. */
record ShotSampler(ShotCamera camera, SceneSampler world) {
    /** The frame's own instant, through a pinhole. */
    SceneSnapshot sampleAt(long frame, boolean latched) {
        CameraPose pose = camera.poseAt(frame);
        SceneSnapshot sample = world.sample(pose, camera.timeAt(frame), camera.timeAt(frame - 1));
        return latched ? sample.withBolts(List.of(world.nearestBolt(pose, camera.timeAt(frame)))) : sample;
    }

    /** All that the shutter and the aperture let in, in order of time. Lightning belongs to the whole frame. */
    Stream<SceneSnapshot> exposureAt(long frame, boolean latched, double weight) {
        SceneSnapshot middle = sampleAt(frame, latched);
        int count = camera.shot().optics().samples();
        if (count == 1) {
            return Stream.of(middle.withCamera(middle.camera(), weight));
        }
        double openS = camera.shot().optics().shutterDeg().at(camera.secondsAt(frame))
                / 360
                / camera.rate().perSecond();
        return IntStream.range(0, count).mapToObj(index -> {
            Time offset = Time.ofSeconds(openS * ((index + 0.5) / count - 0.5));
            double timeS = camera.secondsAt(frame) + offset.seconds();
            CameraPose pose = camera.rig().poseAt(timeS);
            SceneSnapshot sample = openS == 0
                    ? middle
                    : world.sample(
                                    pose,
                                    camera.timeAt(frame).plus(offset),
                                    camera.timeAt(frame - 1).plus(offset))
                            .withBolts(middle.sky().bolts());
            return sample.withCamera(camera.throughLens(pose, timeS, index, count), weight / count);
        });
    }
}
