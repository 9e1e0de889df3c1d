package spindrift.studio.storyboard;

import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import spindrift.core.time.FrameRate;
import spindrift.film.Film;
import spindrift.film.Shot;
import spindrift.film.source.FrameSource;
import spindrift.film.timeline.ShotRange;
import spindrift.world.query.WorldTime;
import spindrift.world.scene.WorldScene;

/** One shot's part of a storyboard. Its number counts from 1, and its caption has its start, end, duration and hour. */
public record ShotCard(int number, String name, String caption, List<Panel> panels) {

    /** One image of a shot, with its film frame number and its time from the shot's start. */
    public record Panel(long frame, double timeS, double lensMm) {}

    /** Spaces the panels evenly from the first frame to the last, without repeats. A lone panel is the middle frame. */
    static ShotCard of(FrameSource source, ShotRange range, int panelCount) {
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

        String caption = String.format(
                Locale.ROOT,
                "%s – %s  ·  %.2f s  ·  %s",
                clock(rate.secondsAt(range.first())),
                clock(rate.secondsAt(range.last() + 1)),
                rate.secondsAt(span + 1),
                startOf(source.film(), range.shot()));
        return new ShotCard(
                source.timeline().shots().indexOf(range) + 1, range.shot().name(), caption, panels);
    }

    /** Returns where in its scene a shot starts: the world's hour, or else the scene's own time. */
    private static String startOf(Film film, Shot shot) {
        if (film.sceneOf(shot) instanceof WorldScene world) {
            double skyS = world.start().plus(shot.skyClock().from()).seconds();
            return "hour " + new WorldTime((long) Math.floor(skyS / WorldTime.MINUTE_S) * WorldTime.MINUTE_S).clock();
        }
        return "from " + clock(shot.actionClock().from().seconds());
    }

    /** Formats seconds like 1:04.50. */
    static String clock(double seconds) {
        long hundredths = Math.round(seconds * 100);
        return String.format(Locale.ROOT, "%d:%02d.%02d", hundredths / 6000, hundredths / 100 % 60, hundredths % 100);
    }
}
