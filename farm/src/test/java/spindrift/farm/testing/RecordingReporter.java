package spindrift.farm.testing;

import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import spindrift.farm.job.Reporter;

/** A reporter that keeps every message. */
public record RecordingReporter(List<String> notes) implements Reporter {
    public RecordingReporter() {
        this(new CopyOnWriteArrayList<>());
    }

    @Override
    public void note(String line) {
        notes.add(line);
    }

    @Override
    public Runnable begin(String verb, long frames) {
        return () -> {};
    }
}
