package spindrift.film.pattern;

import spindrift.core.sound.SampleRate;
import spindrift.core.time.Time;
import spindrift.film.Film;
import spindrift.film.Shot;
import spindrift.film.source.FrameSource;
import spindrift.film.source.FrameSourceType;
import spindrift.film.source.SoundSignal;
import spindrift.film.timeline.ShotCamera;
import spindrift.film.timeline.ShotFrame;
import spindrift.film.timeline.ShotRange;
import spindrift.film.timeline.Timeline;

/** A film of the test pattern, whose sound is a tone. Tests choose its code hashes, to imitate other builds. */
public record PatternSource(Timeline timeline, String pixelHash, String soundHash) implements FrameSource {
    private static final double TONE_HZ = 440;

    public PatternSource(Film film) {
        this(new Timeline(film), "1".repeat(64), "2".repeat(64));
    }

    @Override
    public FrameSourceType type() {
        return new PatternSourceType();
    }

    @Override
    public PatternState stateAt(long filmFrame) {
        return stateOf(
                filmFrame,
                new Timeline.VisibleShot(
                        timeline.indexAt(filmFrame), timeline.locate(filmFrame).frame(), 1));
    }

    @Override
    public PatternState stateOf(long filmFrame, Timeline.VisibleShot shot) {
        ShotCamera camera = timeline.cameras().get(shot.index());
        Time sceneTime = camera.shot().actionClock().sceneTimeAt(camera.timeAt(shot.frame()));
        return new PatternState(
                film().seed(),
                sceneOf(camera.shot()).color(),
                Math.round(sceneTime.seconds() * film().rate().perSecond()),
                camera.poseAt(shot.frame()),
                timeline.gradeAt(filmFrame));
    }

    @Override
    public SoundSignal soundOf(ShotRange shot) {
        return (channel, sample) ->
                (float) (0.1 * StrictMath.sin(2 * Math.PI * TONE_HZ * sample / SampleRate.PER_SECOND));
    }

    @Override
    public long chunkStartFor(long filmFrame) {
        ShotFrame place = timeline.locate(filmFrame);
        return film().sceneOf(place.shot()) instanceof PatternScene scene && scene.wholeShots()
                ? filmFrame - place.frame()
                : filmFrame;
    }

    private PatternScene sceneOf(Shot shot) {
        return (PatternScene) film().sceneOf(shot);
    }
}
