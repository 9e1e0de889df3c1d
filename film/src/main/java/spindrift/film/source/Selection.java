package spindrift.film.source;

import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.LongStream;
import spindrift.core.error.BadInputException;
import spindrift.core.time.FrameRate;
import spindrift.film.timeline.FrameList;
import spindrift.film.timeline.ShotRange;
import spindrift.film.timeline.Timeline;

/** A subset of a film's frames. It always returns film frame numbers, even if it was made from one shot. */
public final class Selection {
    private final FrameSource source;

    /** Names the film or shot that frame lists are relative to, for messages. */
    private final String scope;

    private final long first;
    private final long length;
    private final FrameList list;

    private Selection(FrameSource source, String scope, long first, long length, FrameList list) {
        this.source = source;
        this.scope = scope;
        this.first = first;
        this.length = length;
        this.list = list;
    }

    public static Selection wholeFilm(FrameSource source) {
        long length = source.timeline().frameCount();
        return new Selection(source, "the film", 0, length, FrameList.range(0, length - 1));
    }

    public static Selection wholeShot(FrameSource source, String name) {
        ShotRange range = source.timeline()
                .shot(name)
                .orElseThrow(() -> new BadInputException("There is no shot named '" + name + "'. The shots are "
                        + source.timeline().shots().stream()
                                .map(other -> "'" + other.shot().name() + "'")
                                .collect(Collectors.joining(", "))
                        + "."));
        long length = range.shot().frameCount();
        return new Selection(source, "the shot '" + name + "'", range.first(), length, FrameList.range(0, length - 1));
    }

    /** Selects the listed frames, counted from the start of the film or shot that this selection was made from. */
    public Selection only(FrameList frames) {
        if (frames.last() >= length) {
            FrameRate rate = source.timeline().film().rate();
            throw new BadInputException(String.format(
                    Locale.ROOT,
                    "Frame %d (%.3f s) is past the end of %s. Choose from frames 0-%d (0 to %.3f s).",
                    frames.last(),
                    rate.secondsAt(frames.last()),
                    scope,
                    length - 1,
                    rate.secondsAt(length - 1)));
        }
        return new Selection(source, scope, first, length, frames);
    }

    /** Returns the same frames of another source, whose film has the same shots. */
    public Selection from(FrameSource other) {
        return new Selection(other, scope, first, length, list);
    }

    public Timeline timeline() {
        return source.timeline();
    }

    public FrameSource source() {
        return source;
    }

    /** Returns the frames in ascending order. There is at least one. */
    public LongStream frames() {
        return list.stream().map(frame -> first + frame);
    }

    /** Returns the shots whose first frames are selected. */
    public List<ShotRange> shots() {
        return timeline().shots().stream()
                .filter(range -> contains(range.first()))
                .toList();
    }

    public long count() {
        return frames().count();
    }

    public boolean contains(long filmFrame) {
        return list.contains(filmFrame - first);
    }
}
