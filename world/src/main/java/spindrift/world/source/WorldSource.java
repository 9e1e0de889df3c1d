package spindrift.world.source;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import spindrift.core.build.CodeHash;
import spindrift.core.error.BadInputException;
import spindrift.core.frame.Aov;
import spindrift.core.frame.RenderSettings;
import spindrift.core.time.Time;
import spindrift.engine.post.PictureTransfer;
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
import spindrift.world.state.AovState;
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

    /** The sampler of each shot, by its index. A shot of another frame source has none. */
    private final Map<Integer, ShotSampler> samplers = new HashMap<>();

    public WorldSource(Film film) {
        this(film, false);
    }

    private WorldSource(Film film, boolean latched) {
        this.latched = latched;
        timeline = new Timeline(film);
        for (int index = 0; index < film.shots().size(); index++) {
            ShotCamera camera = timeline.cameras().get(index);
            if (film.sceneOf(camera.shot()) instanceof WorldScene scene) {
                samplers.put(index, ShotSampler.of(camera, scene, film.seed()));
            }
        }
    }

    /** Returns a source as the built-in world, for a command that works on nothing else. */
    public static WorldSource of(FrameSource source) {
        return partOf(source)
                .orElseThrow(() -> new BadInputException("This works only on scenes of the built-in world."));
    }

    /** Returns the world's part of a source, if any of its shots is in the world. */
    public static Optional<WorldSource> partOf(FrameSource source) {
        return source.film().shots().stream()
                .map(source::partFor)
                .filter(WorldSource.class::isInstance)
                .map(WorldSource.class::cast)
                .findFirst();
    }

    /** Returns whether the shot that a frame belongs to is in the world. */
    public boolean has(long filmFrame) {
        return samplers.containsKey(timeline.indexAt(filmFrame));
    }

    /** Returns those of some shots that are in the world. */
    public List<ShotRange> ownAmong(List<ShotRange> shots) {
        return shots.stream().filter(range -> has(range.first())).toList();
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
        return stateOf(filmFrame, timeline.visibleAt(filmFrame));
    }

    @Override
    public WorldState stateAt(long filmFrame, List<Aov> aovs) {
        WorldState plain = stateAt(filmFrame);
        List<SceneSnapshot> samples = new ArrayList<>();
        for (Timeline.VisibleShot shot : timeline.visibleAt(filmFrame)) {
            ShotSampler sampler = samplerOf(shot.index());
            for (int index = 0; index < sampler.camera().shot().optics().samples(); index++) {
                // Motion vectors are drawn from one sample.
                boolean moves = aovs.contains(Aov.MOTION) && samples.size() == plain.representativeSample();
                AovState more = sampler.aovStateAt(shot.frame(), index, aovs.contains(Aov.IDS), moves);
                samples.add(plain.samples().get(samples.size()).withAovState(more));
            }
        }
        return new WorldState(samples, plain.grade(), plain.overlays());
    }

    @Override
    public WorldState stateOf(long filmFrame, Timeline.VisibleShot shot) {
        return stateOf(filmFrame, List.of(new Timeline.VisibleShot(shot.index(), shot.frame(), 1)));
    }

    private WorldState stateOf(long filmFrame, List<Timeline.VisibleShot> visible) {
        List<SceneSnapshot> samples = visible.stream()
                .flatMap(shot -> samplerOf(shot.index()).exposureAt(shot.frame(), latched, shot.weight()))
                .toList();
        return new WorldState(samples, timeline.gradeAt(filmFrame), timeline.overlaysAt(filmFrame));
    }

    @Override
    public long pictureBytesAt(long filmFrame, RenderSettings settings) {
        boolean matte = timeline.visibleAt(filmFrame).stream()
                .anyMatch(shot -> !film().shots().get(shot.index()).only().isEmpty());
        return PictureTransfer.bytesOf(settings.size(), matte);
    }

    @Override
    public SoundSignal soundOf(ShotRange shot) {
        ShotSampler sampler = samplerAt(shot.first());
        if (shot.shot().chart().isEmpty()) {
            return WorldSound.of(sampler, film().seed());
        }
        // A chart has the sound of the weather and the sea, with no actors.
        SurroundingsSampler listener =
                sampler.surroundings().heardAt(shot.shot().chart().get().listenerM());
        return new ShotSound(listener, earshot -> List.of(), earshot -> List.of(), film().seed())::at;
    }

    @Override
    public String pixelHash() {
        return CodeHash.of(WorldPixelCode.class);
    }

    @Override
    public String soundHash() {
        return WorldSound.codeHash(film());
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
                List.of(snapshotAt(filmFrame).withoutSkyKeys()),
                timeline.shotGradeAt(filmFrame),
                timeline.overlaysAt(filmFrame));
    }

    public Surroundings surroundingsAt(long filmFrame) {
        return samplerAt(filmFrame).surroundings().at(shotFrame(filmFrame));
    }

    /** Returns the strikes near a frame's camera, as {@link SurroundingsSampler#strikes} does. */
    public List<Strike> strikes(long filmFrame, Time from, Time to) {
        return samplerAt(filmFrame).surroundings().strikes(shotFrame(filmFrame), from, to);
    }

    private ShotSampler samplerAt(long filmFrame) {
        return samplerOf(timeline.indexAt(filmFrame));
    }

    private ShotSampler samplerOf(int shot) {
        ShotSampler sampler = samplers.get(shot);
        if (sampler == null) {
            throw new BadInputException("This works only in the built-in world, and the shot '"
                    + film().shots().get(shot).name() + "' is not in it. Choose another with --shot.");
        }
        return sampler;
    }

    private long shotFrame(long filmFrame) {
        return timeline.locate(filmFrame).frame();
    }
}
