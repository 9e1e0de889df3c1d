package spindrift.engine.render;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/**
 * The blended draws of one sample, such as glass and smoke, from all features. They are queued in the {@code
 * TRANSPARENT} phase, and drawn at its end, the furthest first. Draws at one distance keep their order.
 */
public final class TranslucentQueue {
    /** Draws a range of the members of a series. It must begin its own target, and set its textures. */
    @FunctionalInterface
    public interface SeriesDraw {
        void draw(int from, int to);
    }

    private record QueuedDraw(double rangeM, SeriesDraw series, int index) {}

    private final List<QueuedDraw> draws = new ArrayList<>();

    /** Queues a draw at a distance from the eye. It must begin its own target, and set its textures, when it runs. */
    public void add(double rangeM, Runnable draw) {
        draws.add(new QueuedDraw(rangeM, (from, to) -> draw.run(), 0));
    }

    /** Queues a series, such as sprites, at falling distances. It is split only where another draw comes between. */
    public void addSeries(double[] rangesM, SeriesDraw series) {
        for (int index = 0; index < rangesM.length; index++) {
            draws.add(new QueuedDraw(rangesM[index], series, index));
        }
    }

    /** Runs the queued draws, and empties the queue. */
    public void flush() {
        draws.sort(Comparator.comparingDouble(queued -> -queued.rangeM));
        int start = 0;
        for (int end = 1; end <= draws.size(); end++) {
            QueuedDraw first = draws.get(start);
            if (end == draws.size() || !draws.get(end).series.equals(first.series)) {
                first.series.draw(first.index, first.index + end - start);
                start = end;
            }
        }
        draws.clear();
    }
}
