package spindrift.world.source;

import java.util.List;
import spindrift.core.build.CodeHash;
import spindrift.core.error.BadInputException;
import spindrift.core.time.Time;
import spindrift.film.Film;
import spindrift.film.source.FrameSource;
import spindrift.film.source.FrameSourceType;
import spindrift.film.source.SoundSignal;
import spindrift.film.timeline.ShotCamera;
import spindrift.film.timeline.ShotRange;
import spindrift.film.timeline.Timeline;
import spindrift.sky.lightning.Strike;
import spindrift.terrain.island.Island;
import spindrift.world.scene.WorldScene;
import spindrift.world.sound.ShotSound;
import spindrift.world.state.SceneActors;
import spindrift.world.state.SceneSnapshot;
import spindrift.world.state.ShotSampler;
import spindrift.world.state.Surroundings;
import spindrift.world.state.SurroundingsSampler;
import spindrift.world.state.WorldState;

/** A film's frames in the built-in world. Every frame costs the same to request, whatever came before. */
public final class WorldSource implements FrameSource {
    private final Timeline timeline;
    private final boolean latched;
    private final List<ShotSampler> samplers;

    public WorldSource(Film film) {
        this(film, false);
    }

    private WorldSource(Film film, boolean latched) {
        this.latched = latched;
        timeline = new Timeline(film);
        samplers = ShotSampler.allOf(timeline);
    }

    /** Returns a source as the built-in world, for a command that works on nothing else. */
    public static WorldSource of(FrameSource source) {
        if (source instanceof WorldSource world) {
            return world;
        }
        throw new BadInputException("This works only on scenes of the built-in world.");
    }

    /** Returns the same film, with the lightning strike nearest to each frame held at its peak in that frame. */
    public WorldSource latched() {
        return new WorldSource(film(), true);
    }

    @Override
    public FrameSourceType type() {
        return new WorldSourceType();
    }

    @Override
    public Timeline timeline() {
        return timeline;
    }

    @Override
    public WorldState stateAt(long filmFrame) {
        List<SceneSnapshot> samples = timeline.visibleAt(filmFrame).stream()
                .flatMap(shot -> samplers.get(shot.index()).exposureAt(shot.frame(), latched, shot.weight()))
                .toList();
        return new WorldState(samples, timeline.gradeAt(filmFrame), timeline.overlaysAt(filmFrame));
    }

    @Override
    public SoundSignal soundOf(ShotRange shot) {
        return new ShotSound(samplerAt(shot.first()).surroundings(), film().seed())::at;
    }

    @Override
    public String pixelHash() {
        return CodeHash.of(WorldPixelCode.class);
    }

    @Override
    public String soundHash() {
        return CodeHash.of(ShotSound.class);
    }

    public WorldScene sceneAt(long filmFrame) {
        return samplerAt(filmFrame).scene();
    }

    /** Returns the actors of a frame's scene, as that frame draws them. */
    public SceneActors actorsAt(long filmFrame) {
        return samplerAt(filmFrame).actorsAt(shotFrame(filmFrame));
    }

    /** Returns the time that a frame's actors see, from its scene's start. */
    public double sceneSecondsAt(long filmFrame) {
        ShotCamera camera = samplerAt(filmFrame).camera();
        Time shotTime = camera.timeAt(shotFrame(filmFrame));
        return camera.shot().actionClock().sceneTimeAt(shotTime).seconds();
    }

    /** Returns the islands of a frame's state, at far less cost than the whole state. */
    public List<Island> islandsAt(long filmFrame) {
        return samplerAt(filmFrame).islandsAt(shotFrame(filmFrame));
    }

    /** Returns a frame's own shot at its own instant, with no blur or dissolve. */
    public SceneSnapshot snapshotAt(long filmFrame) {
        return samplerAt(filmFrame).snapshotAt(shotFrame(filmFrame), latched);
    }

    /** Returns a frame's state for a draft: one instant with its shot's grade, and no blur, dissolve or fade. */
    public WorldState plainStateAt(long filmFrame) {
        return new WorldState(
                List.of(snapshotAt(filmFrame)), timeline.shotGradeAt(filmFrame), timeline.overlaysAt(filmFrame));
    }

    public Surroundings surroundingsAt(long filmFrame) {
        return samplerAt(filmFrame).surroundings().at(shotFrame(filmFrame));
    }

    /** Returns the strikes near a frame's camera, as {@link SurroundingsSampler#strikes} does. */
    public List<Strike> strikes(long filmFrame, Time from, Time to) {
        return samplerAt(filmFrame).surroundings().strikes(shotFrame(filmFrame), from, to);
    }

    private ShotSampler samplerAt(long filmFrame) {
        return samplers.get(timeline.indexAt(filmFrame));
    }

    private long shotFrame(long filmFrame) {
        return timeline.locate(filmFrame).frame();
    }
}
