package spindrift.world.state;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import spindrift.core.camera.CameraPose;
import spindrift.core.time.Time;
import spindrift.film.Optics;
import spindrift.film.timeline.ShotCamera;
import spindrift.film.timeline.Timeline;
import spindrift.sky.lightning.Strike;
import spindrift.terrain.island.Island;
import spindrift.world.scene.WorldScene;

/** Evaluates the world through one shot's camera. Frames count from the shot's start, and may lie outside it. */
public final class ShotSampler {
    private final ShotCamera camera;
    private final SceneSampler world;

    private ShotSampler(ShotCamera camera, WorldScene scene, long seed) {
        this.camera = camera;
        world = new SceneSampler(
                scene,
                seed,
                new ShotClocks(camera.shot().actionClock(), camera.shot().skyClock()));
    }

    /** Returns a sampler for each shot, in playing order. */
    public static List<ShotSampler> allOf(Timeline timeline) {
        Map<String, WorldScene> scenes =
                WorldScene.allOf(timeline.film()).stream().collect(Collectors.toMap(WorldScene::name, scene -> scene));
        return timeline.cameras().stream()
                .map(camera -> new ShotSampler(
                        camera,
                        Objects.requireNonNull(scenes.get(camera.shot().scene())),
                        timeline.film().seed()))
                .toList();
    }

    public ShotCamera camera() {
        return camera;
    }

    public WorldScene scene() {
        return world.scene();
    }

    public SceneActors actorsAt(long frame) {
        return world.actorsAt(camera.timeAt(frame));
    }

    public List<Island> islandsAt(long frame) {
        return world.islands(camera.poseAt(frame));
    }

    /** Returns the snapshot at a frame's own instant, through a pinhole. {@code latched} holds the nearest strike. */
    public SceneSnapshot snapshotAt(long frame, boolean latched) {
        CameraPose pose = camera.poseAt(frame);
        SceneSnapshot snapshot = world.sample(pose, camera.timeAt(frame), camera.timeAt(frame - 1));
        return latched ? snapshot.withBolts(List.of(world.nearestBolt(pose, camera.timeAt(frame)))) : snapshot;
    }

    /** Returns a frame's motion-blur and lens samples, in order of time. They all share the frame's lightning. */
    public Stream<SceneSnapshot> exposureAt(long frame, boolean latched, double weight) {
        SceneSnapshot middle = snapshotAt(frame, latched);
        Optics optics = camera.shot().optics();
        int count = optics.samples();
        if (count == 1) {
            return Stream.of(middle.withCamera(middle.camera(), weight));
        }
        double openS = optics.shutterDeg().at(camera.secondsAt(frame))
                / 360
                / camera.rate().perSecond();
        return IntStream.range(0, count).mapToObj(index -> {
            Time offset = Time.ofSeconds(openS * ((index + 0.5) / count - 0.5));
            double timeS = camera.secondsAt(frame) + offset.seconds();
            CameraPose pose = camera.rig().poseAt(timeS);
            Time now = camera.timeAt(frame).plus(offset);
            Time before = camera.timeAt(frame - 1).plus(offset);
            SceneSnapshot snapshot = openS == 0
                    ? middle
                    : world.sample(pose, now, before).withBolts(middle.sky().bolts());
            return snapshot.withCamera(camera.throughLens(pose, timeS, index, count), weight / count);
        });
    }

    public Surroundings surroundingsAt(long frame) {
        return world.surroundings(camera.poseAt(frame), camera.timeAt(frame));
    }

    /**
     * Returns the lightning strikes that a frame's camera could see or hear, in order of time. They begin between two
     * times of the world's action clock, inclusive. The cost grows with the seconds between the two.
     */
    public List<Strike> strikes(long frame, Time from, Time to) {
        return world.strikes(camera.poseAt(frame), from, to);
    }
}
