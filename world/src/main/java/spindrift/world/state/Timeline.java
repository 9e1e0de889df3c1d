package spindrift.world.state;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import spindrift.engine.camera.CameraPose;
import spindrift.engine.camera.CameraRig;
import spindrift.engine.time.Time;
import spindrift.sky.lightning.Strike;
import spindrift.terrain.island.Island;
import spindrift.world.film.Film;
import spindrift.world.film.Names;
import spindrift.world.film.Scene;
import spindrift.world.film.Shot;

/** A film's frames in playing order. Any frame costs the same to ask for, in any order and from any thread. */
public final class Timeline {
    private record Take(ShotRange range, CameraRig camera, SceneWorld world) {}

    private final Film film;
    private final boolean latched;
    private final List<Take> takes = new ArrayList<>();
    private final long[] firstFrames;
    private final long frameCount;

    public Timeline(Film film) {
        this(film, false);
    }

    private Timeline(Film film, boolean latched) {
        this.film = film;
        this.latched = latched;
        Map<String, Scene> scenes = film.scenes().stream().collect(Collectors.toMap(Scene::name, scene -> scene));

        long first = 0;
        for (Shot shot : film.shots()) {
            SceneWorld world = new SceneWorld(
                    Objects.requireNonNull(scenes.get(shot.scene())),
                    film.seed(),
                    new ShotClocks(shot.actionClock(), shot.skyClock()),
                    SceneCast.of(Objects.requireNonNull(scenes.get(shot.scene())), film.seed()));
            takes.add(new Take(new ShotRange(shot, first), new CameraRig(shot.camera()), world));
            first += shot.frameCount();
        }
        firstFrames = takes.stream().mapToLong(take -> take.range().first()).toArray();
        frameCount = first;
    }

    /** The same film, with the strike that is nearest to each frame held at its peak in it. */
    public Timeline latched() {
        return new Timeline(film, true);
    }

    public Film film() {
        return film;
    }

    public long frameCount() {
        return frameCount;
    }

    /** In playing order. */
    public List<ShotRange> shots() {
        return takes.stream().map(Take::range).toList();
    }

    public Optional<ShotRange> shot(String name) {
        return shots().stream()
                .filter(range -> Names.same(range.shot().name(), name))
                .findFirst();
    }

    public ShotFrame locate(long filmFrame) {
        ShotRange range = takeAt(filmFrame).range();
        long frame = filmFrame - range.first();
        return new ShotFrame(range.shot(), frame, film.rate().secondsAt(frame));
    }

    public Scene sceneAt(long filmFrame) {
        return takeAt(filmFrame).world().scene();
    }

    public SceneCast castAt(long filmFrame) {
        return takeAt(filmFrame).world().cast();
    }

    /** The time that a frame's actors see, from its scene's start. */
    public double sceneSecondsAt(long filmFrame) {
        ShotFrame place = locate(filmFrame);
        return place.shot()
                .actionClock()
                .sceneTimeAt(film.rate().timeAt(place.frame()))
                .seconds();
    }

    /** The islands of a frame's state, at far less cost. */
    public List<Island> islandsAt(long filmFrame) {
        return takeAt(filmFrame).world().islands(cameraAt(filmFrame));
    }

    /** From the origin of the frame's scene. */
    public CameraPose cameraAt(long filmFrame) {
        return takeAt(filmFrame).camera().poseAt(locate(filmFrame).timeS());
    }

    public FrameState stateAt(long filmFrame) {
        Take take = takeAt(filmFrame);
        ShotFrame place = locate(filmFrame);
        CameraPose camera = take.camera().poseAt(place.timeS());
        Time now = film.rate().timeAt(place.frame());
        Sample sample = take.world().sample(camera, now, film.rate().timeAt(place.frame() - 1));
        if (latched) {
            sample = sample.withBolts(List.of(take.world().nearestBolt(camera, now)));
        }
        return new FrameState(
                List.of(sample), Grade.of(place.shot(), place.timeS()), Overlays.at(film, place, filmFrame));
    }

    public Surroundings surroundingsAt(long filmFrame) {
        Take take = takeAt(filmFrame);
        ShotFrame place = locate(filmFrame);
        return take.world()
                .surroundings(take.camera().poseAt(place.timeS()), film.rate().timeAt(place.frame()));
    }

    /**
     * The strikes and latches of a frame's scene that its camera could see or hear, in order of time. They begin between
     * two times of the world's action clock, inclusive. It costs as much as there are seconds between the two.
     */
    public List<Strike> strikes(long filmFrame, Time from, Time to) {
        Take take = takeAt(filmFrame);
        return take.world().strikes(take.camera().poseAt(locate(filmFrame).timeS()), from, to);
    }

    private Take takeAt(long filmFrame) {
        int found = Arrays.binarySearch(firstFrames, Objects.checkIndex(filmFrame, frameCount));
        return takes.get(found >= 0 ? found : -found - 2);
    }
}
