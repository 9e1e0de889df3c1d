package spindrift.farm.job;

/** Receives a job's messages and progress, from any thread. */
public interface Reporter {
    Reporter SILENT = new Reporter() {
        @Override
        public void note(String line) {}

        @Override
        public Runnable begin(String verb, long frames) {
            return () -> {};
        }
    };

    void note(String line);

    /** Starts a stage, and returns a callback to run once for each of its frames, from one thread at a time. */
    Runnable begin(String verb, long frames);
}
