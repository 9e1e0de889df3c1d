package spindrift.cli.command;

import java.util.LinkedHashMap;
import java.util.Map;

/** Sums the time spent in each named step, for reports. It never affects a pixel. */
final class Stopwatch {
    private final Map<String, Long> nanos = new LinkedHashMap<>();
    private long since = System.nanoTime();

    /** Discards the time since the last step. */
    void restart() {
        since = System.nanoTime();
    }

    void ended(String step) {
        nanos.merge(step, System.nanoTime() - since, Long::sum);
        restart();
    }

    /** Returns each step's mean seconds per frame, in the order that the steps first ended. */
    Map<String, Double> secondsEach(long frames) {
        Map<String, Double> seconds = new LinkedHashMap<>();
        nanos.forEach((step, sum) -> seconds.put(step, (double) sum / 1e9 / (double) frames));
        return seconds;
    }
}
