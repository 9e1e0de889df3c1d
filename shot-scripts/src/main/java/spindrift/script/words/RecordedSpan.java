package spindrift.script.words;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.nio.file.Path;
import java.util.DoubleSummaryStatistics;
import java.util.stream.DoubleStream;
import spindrift.core.error.BadInputException;
import spindrift.core.limit.Limit;
import spindrift.core.time.Time;
import spindrift.film.Film;
import spindrift.film.Shot;
import spindrift.world.scene.WorldScene;

/**
 * The time range of a recording on its own clock, which reads {@code fromS} at the start of the shot or the scene. A
 * recording that lies outside everything filmed would only hold still, so it is rejected.
 */
record RecordedSpan(Path file, double firstS, double lastS, double fromS) {
    /** Rejects a camera's recording that lies wholly outside its shot. */
    void requireInShot(CameraContext context) {
        requireOverlap("the shot", 0, context.rate().secondsAt(context.frameCount()));
    }

    /** Rejects an actor's recording that ends before its scene starts, or starts after the scene's last shot ends. */
    void requireInScene(Film film, WorldScene scene) {
        DoubleSummaryStatistics endsS = film.shots().stream()
                .filter(shot -> shot.scene().equals(scene.name()))
                .flatMapToDouble(shot -> endsOf(shot, film))
                .summaryStatistics();
        if (endsS.getCount() > 0) {
            requireOverlap("the scene", Math.min(endsS.getMin(), 0), Math.max(endsS.getMax(), 0));
        }
    }

    /** Returns the scene times at which a shot starts and ends. */
    private static DoubleStream endsOf(Shot shot, Film film) {
        Time end = shot.actionClock().sceneTimeAt(film.rate().timeAt(shot.cutFrames()));
        return DoubleStream.of(shot.actionClock().from().seconds(), end.seconds());
    }

    private void requireOverlap(String subject, double startS, double endS) {
        double firstPlayedS = fromS + startS;
        double lastPlayedS = fromS + endS;
        boolean touches = firstS <= lastPlayedS && lastS >= firstPlayedS;
        boolean overlaps = firstS < lastPlayedS && lastS > firstPlayedS;
        // A single row or a frozen shot has no duration, so touching is enough.
        boolean instant = firstS == lastS || startS == endS;
        if (!(instant ? touches : overlaps)) {
            throw new BadInputException("The times in " + file + " run from " + plain(firstS) + " to " + plain(lastS)
                    + " s, but " + subject + " plays " + plain(firstPlayedS) + " to " + plain(lastPlayedS)
                    + " s of it, so nothing would move. Say where in the file " + subject + " starts, as in from: "
                    + plain(firstS) + ".s");
        }
    }

    /** Formats seconds, keeping the fractions of a Unix time that {@link Limit#format} would round away. */
    private static String plain(double seconds) {
        return BigDecimal.valueOf(seconds)
                .setScale(6, RoundingMode.HALF_UP)
                .stripTrailingZeros()
                .toPlainString();
    }
}
