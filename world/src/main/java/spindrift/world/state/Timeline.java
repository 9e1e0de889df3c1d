package spindrift.world.state;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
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
            takes.add(new Take(new ShotRange(shot, first), film.rate(), new CameraRig(shot.camera()), world));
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
        Take take = takeAt(filmFrame);
        long frame = filmFrame - take.range().first();
        return new ShotFrame(take.shot(), frame, take.secondsAt(frame));
    }

    public Scene sceneAt(long filmFrame) {
        return takeAt(filmFrame).world().scene();
    }

    /** Returns the actors of a frame's scene, as that frame draws them. */
    public SceneCast castAt(long filmFrame) {
        Take take = takeAt(filmFrame);
        return take.world().castAt(take.timeAt(locate(filmFrame).frame()));
    }

    /** The time that a frame's actors see, from its scene's start. */
    public double sceneSecondsAt(long filmFrame) {
        ShotFrame place = locate(filmFrame);
        return place.shot()
                .actionClock()
                .sceneTimeAt(takeAt(filmFrame).timeAt(place.frame()))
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

    /** A frame's own shot at its own instant, with no blur or dissolve. */
    public Sample sampleAt(long filmFrame) {
        return takeAt(filmFrame).sampleAt(locate(filmFrame).frame(), latched);
    }

    /** That sample alone, with its shot's grade and no fade. It is for drafts. */
    public FrameState plainStateAt(long filmFrame) {
        return new FrameState(
                List.of(sampleAt(filmFrame)),
                gradeOf(indexAt(filmFrame), filmFrame),
                Overlays.at(film, locate(filmFrame)));
    }

    /** In a dissolve the samples of the earlier shot come first. */
    public FrameState stateAt(long filmFrame) {
        int own = indexAt(filmFrame);
        int later = own + 1 < takes.size() && shareOf(own + 1, filmFrame) > 0 ? own + 1 : own;
        double share = shareOf(later, filmFrame);
        List<Sample> samples = exposure(later, filmFrame, share).toList();
        Grade grade = gradeOf(later, filmFrame);
        if (share < 1) {
            samples = Stream.concat(exposure(later - 1, filmFrame, 1 - share), samples.stream())
                    .toList();
            grade = gradeOf(later - 1, filmFrame).towards(grade, share);
        }
        ShotFrame place = locate(filmFrame);
        double left =
                place.shot().edit().leftAt((double) place.frame(), place.shot().frameCount());
        return new FrameState(samples, grade.faded(left), Overlays.at(film, place));
    }

    private double shareOf(int take, long filmFrame) {
        return takes.get(take).shot().edit().shareAt((double) (filmFrame - firstFrames[take]));
    }

    private Stream<Sample> exposure(int take, long filmFrame, double weight) {
        return takes.get(take).exposureAt(filmFrame - firstFrames[take], latched, weight);
    }

    private Grade gradeOf(int take, long filmFrame) {
        return Grade.of(takes.get(take).shot(), takes.get(take).secondsAt(filmFrame - firstFrames[take]));
    }

    public Surroundings surroundingsAt(long filmFrame) {
        Take take = takeAt(filmFrame);
        ShotFrame place = locate(filmFrame);
        return take.world().surroundings(take.poseAt(place.frame()), take.timeAt(place.frame()));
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
        return takes.get(indexAt(filmFrame));
    }

    private int indexAt(long filmFrame) {
        int found = Arrays.binarySearch(firstFrames, Objects.checkIndex(filmFrame, frameCount));
        return found >= 0 ? found : -found - 2;
    }
}
