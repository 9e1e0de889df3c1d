package spindrift.cli.command;

import com.google.common.math.Quantiles;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.LongAdder;
import java.util.stream.LongStream;
import spindrift.core.frame.RenderSettings;
import spindrift.core.task.Cancellation;
import spindrift.film.timeline.ShotRange;
import spindrift.world.source.DeviceRenderer;
import spindrift.world.source.WorldSource;
import spindrift.world.state.WorldState;

/**
 * Measures the time that a sample takes outside the driver, which would limit the frame rate on any GPU. It submits a
 * shot's frames with drawing off, again and again, as fast as a GPU would take them.
 */
final class JavaTime {
    /** The frames of one round.  */
    private static final int ROUND_FRAMES = 120;

    private static final int ROUNDS = 24;

    /** The last rounds, whose median is the result. The others warm up the JIT compiler. */
    private static final int TIMED_ROUNDS = 5;

    /** No round starts after this, so a film with hundreds of samples in a frame is timed less warm. */
    private static final Duration LIMIT = Duration.ofSeconds(12);

    private JavaTime() {}

    static double secondsEachSample(WorldSource source, DeviceRenderer renderer, RenderSettings settings, long first) {
        ShotRange shot = source.timeline()
                .cameras()
                .get(source.timeline().indexAt(first))
                .range();
        long last = Math.min(shot.last(), first + ROUND_FRAMES - 1);
        long endNanos = System.nanoTime() + LIMIT.toNanos();
        List<Double> rounds = new ArrayList<>();
        for (int round = 0; round < ROUNDS && System.nanoTime() < endNanos; round++) {
            LongAdder samples = new LongAdder();
            Duration time = renderer.timeWithoutDrawing(
                    System::nanoTime,
                    () -> LongStream.rangeClosed(first, last).forEach(frame -> {
                        Cancellation.check();
                        WorldState state = source.stateAt(frame);
                        renderer.submit(state, settings);
                        samples.add(Math.max(state.samples().size(), settings.samples()));
                    }));
            rounds.add(time.toNanos() / 1e9 / samples.doubleValue());
        }
        return Quantiles.median().compute(rounds.subList(Math.max(rounds.size() - TIMED_ROUNDS, 0), rounds.size()));
    }
}
