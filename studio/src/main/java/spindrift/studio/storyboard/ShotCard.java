package spindrift.studio.storyboard;

import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import spindrift.core.time.FrameRate;
import spindrift.film.timeline.ShotRange;
import spindrift.world.source.WorldSource;

/**
 * One shot's part of a storyboard: its title and its panels.
 *
 * @param number the shot's position in the film, from 1
 * @param caption a caption with its start, end, duration and hour
 */
public record ShotCard(int number, String name, String caption, List<Panel> panels) {
    private static final int MINUTES_A_DAY = 24 * 60;

    /**
     * One image of a shot.
     *
     * @param frame the film frame number
     * @param timeS the time from the shot's start
     */
    public record Panel(long frame, double timeS, double lensMm) {}

    /** Spaces the panels evenly from the first frame to the last, without repeats. A lone panel is the middle frame. */
    static ShotCard of(WorldSource source, ShotRange range, int panelCount) {
        FrameRate rate = source.film().rate();
        long span = range.last() - range.first();
        List<Panel> panels = IntStream.range(0, panelCount)
                .mapToLong(panel -> range.first() + (panelCount == 1 ? span / 2 : span * panel / (panelCount - 1)))
                .distinct()
                .mapToObj(frame -> new Panel(
                        frame,
                        source.timeline().locate(frame).timeS(),
                        source.timeline().cameraAt(frame).lensMm()))
                .toList();
        double skyS = source.sceneAt(range.first())
                .start()
                .plus(range.shot().skyClock().from())
                .seconds();
        int minute = Math.floorMod((long) Math.floor(skyS / 60), MINUTES_A_DAY);
        String caption = String.format(
                Locale.ROOT,
                "%s – %s  ·  %.2f s  ·  hour %02d:%02d",
                clock(rate.secondsAt(range.first())),
                clock(rate.secondsAt(range.last() + 1)),
                rate.secondsAt(span + 1),
                minute / 60,
                minute % 60);
        return new ShotCard(
                source.timeline().shots().indexOf(range) + 1, range.shot().name(), caption, panels);
    }

    /** Formats seconds like 1:04.50. */
    static String clock(double seconds) {
        long hundredths = Math.round(seconds * 100);
        return String.format(Locale.ROOT, "%d:%02d.%02d", hundredths / 6000, hundredths / 100 % 60, hundredths % 100);
    }
}
