package spindrift.world.state;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import spindrift.engine.camera.CameraRig;
import spindrift.engine.time.Time;
import spindrift.world.film.Film;
import spindrift.world.film.Names;
import spindrift.world.film.Scene;
import spindrift.world.film.Shot;

/** A film's frames in playing order. Any frame costs the same to ask for, in any order and from any thread. */
public final class Timeline {
    private record Take(ShotRange range, CameraRig camera, SceneWorld world) {}

    private final Film film;
    private final List<Take> takes = new ArrayList<>();
    private final long[] firstFrames;
    private final long frameCount;

    public Timeline(Film film) {
        this.film = film;
        Map<String, SceneWorld> worlds = film.scenes().stream()
                .collect(Collectors.toMap(Scene::name, scene -> new SceneWorld(scene, film.seed())));
        long first = 0;
        for (Shot shot : film.shots()) {
            SceneWorld world = Objects.requireNonNull(worlds.get(shot.scene()));
            takes.add(new Take(new ShotRange(shot, first), new CameraRig(shot.camera()), world));
            first += shot.frameCount();
        }
        firstFrames = takes.stream().mapToLong(take -> take.range().first()).toArray();
        frameCount = first;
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

    public FrameState stateAt(long filmFrame) {
        Take take = takeAt(filmFrame);
        ShotFrame place = locate(filmFrame);
        Shot shot = place.shot();
        Time now = film.rate().timeAt(place.frame());
        Sample sample = take.world()
                .sample(
                        take.camera().poseAt(place.timeS()),
                        shot.actionClock().sceneTimeAt(now),
                        shot.skyClock().sceneTimeAt(now),
                        shot.actionClock().sceneTimeAt(film.rate().timeAt(place.frame() - 1)));
        return new FrameState(List.of(sample), new Grade(shot.exposureStops().at(place.timeS())));
    }

    private Take takeAt(long filmFrame) {
        int found = Arrays.binarySearch(firstFrames, Objects.checkIndex(filmFrame, frameCount));
        return takes.get(found >= 0 ? found : -found - 2);
    }
}
