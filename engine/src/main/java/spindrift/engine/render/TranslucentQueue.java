package spindrift.engine.render;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/**
 * The blended draws of one sample, such as glass and smoke, from all features. They are queued in the {@code
 * TRANSPARENT} phase, and drawn at its end, the furthest first. Draws at one distance keep their order.
 */
public final class TranslucentQueue {
    private record QueuedDraw(double rangeM, Runnable draw) {}

    private final List<QueuedDraw> draws = new ArrayList<>();

    /** Queues a draw at a distance from the eye. It must begin its own target, and set its textures, when it runs. */
    public void add(double rangeM, Runnable draw) {
        draws.add(new QueuedDraw(rangeM, draw));
    }

    /** Runs the queued draws, and empties the queue. */
    public void flush() {
        draws.sort(Comparator.comparingDouble(queued -> -queued.rangeM));
        draws.forEach(queued -> queued.draw.run());
        draws.clear();
    }
}
