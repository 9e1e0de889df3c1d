package spindrift.film.pattern;

import java.util.ArrayList;
import java.util.List;
import spindrift.core.camera.Aim;
import spindrift.core.camera.CameraTrack;
import spindrift.core.camera.Motion;
import spindrift.core.criteria.Region;
import spindrift.core.curve.Curve;
import spindrift.core.frame.FrameSize;
import spindrift.core.math.Vec3;
import spindrift.core.time.FrameRate;
import spindrift.core.time.Time;
import spindrift.film.ClockMap;
import spindrift.film.Edit;
import spindrift.film.Film;
import spindrift.film.GoldenMarker;
import spindrift.film.GradeCurves;
import spindrift.film.Mastering;
import spindrift.film.Optics;
import spindrift.film.Scene;
import spindrift.film.ScriptParameter;
import spindrift.film.Shot;
import spindrift.film.source.FrameSource;
import spindrift.film.source.FrameSources;
import spindrift.film.title.Titles;

/** Builds a film of the test pattern, at 64x36 and 30 fps. Setters for a shot apply to the one that was added last. */
public final class PatternFilm {
    public static final FrameSize SIZE = new FrameSize(64, 36);
    public static final FrameRate RATE = new FrameRate(30, 1);

    private static final Curve ZERO = Curve.constant(0);

    private static final class ShotDraft {
        private String name = "";
        private long frames;
        private long fromFrame;
        private int color = PatternScene.GREY;
        private Curve yaw = ZERO;
        private Edit edit = Edit.CUTS;
        private final List<GoldenMarker> goldens = new ArrayList<>();
        private final List<Region> regions = new ArrayList<>();

        /** The camera's height depends on the name's first letter, so that shots differ but can be renamed. */
        Shot build() {
            ClockMap clock = ClockMap.realTime(Time.ofSeconds(RATE.secondsAt(fromFrame)));
            Motion position = Motion.fixed(new Vec3(0, 5 + name.charAt(0) % 20, 0));
            CameraTrack camera = new CameraTrack(position, new Aim.Angles(yaw, ZERO), ZERO, Curve.constant(35));
            return new Shot(
                    name,
                    name,
                    frames,
                    clock,
                    clock,
                    camera,
                    ZERO,
                    goldens,
                    regions,
                    Optics.PINHOLE,
                    edit,
                    GradeCurves.NEUTRAL,
                    Titles.NONE,
                    List.of(),
                    Shot.EVERYTHING,
                    Shot.CENTRED,
                    Shot.NO_CHART);
        }
    }

    private final List<ShotDraft> shots = new ArrayList<>();
    private final List<ScriptParameter> parameters = new ArrayList<>();
    private long seed = 1;
    private boolean wholeShots;
    private Mastering mastering = Mastering.NONE;

    private PatternFilm() {}

    /** Starts a film with its first shot. */
    public static PatternFilm of(String name, long frames) {
        return new PatternFilm().shot(name, frames);
    }

    /** Adds a shot, with a scene of its own. */
    public PatternFilm shot(String name, long frames) {
        shots.add(new ShotDraft());
        last().name = name;
        last().frames = frames;
        return this;
    }

    public PatternFilm color(int rgb) {
        last().color = rgb;
        return this;
    }

    /** Starts the shot this many frames into its scene. */
    public PatternFilm from(long frame) {
        last().fromFrame = frame;
        return this;
    }

    public PatternFilm yaw(Curve degrees) {
        last().yaw = degrees;
        return this;
    }

    public PatternFilm edit(Edit edit) {
        last().edit = edit;
        return this;
    }

    public PatternFilm golden(GoldenMarker golden) {
        last().goldens.add(golden);
        return this;
    }

    public PatternFilm region(Region region) {
        last().regions.add(region);
        return this;
    }

    public PatternFilm seed(long seed) {
        this.seed = seed;
        return this;
    }

    public PatternFilm parameter(ScriptParameter parameter) {
        parameters.add(parameter);
        return this;
    }

    public PatternFilm mastering(Mastering mastering) {
        this.mastering = mastering;
        return this;
    }

    /** Lets chunks start only where shots do. */
    public PatternFilm wholeShots() {
        wholeShots = true;
        return this;
    }

    private ShotDraft last() {
        return shots.get(shots.size() - 1);
    }

    public Film build() {
        List<Scene> scenes = shots.stream()
                .<Scene>map(shot -> new PatternScene(shot.name, shot.color, wholeShots))
                .toList();
        return new Film(
                SIZE,
                SIZE,
                RATE,
                seed,
                parameters,
                scenes,
                shots.stream().map(ShotDraft::build).toList(),
                mastering);
    }

    /** Opens the film through the registry, as the product does. */
    public FrameSource open() {
        return FrameSources.open(build());
    }
}
