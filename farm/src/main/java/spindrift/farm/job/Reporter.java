package spindrift.farm.job;

/** Hears how a job goes, from any thread. */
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

    /** A stage begins. The result is run once for each of its frames, by one thread at a time. */
    Runnable begin(String verb, long frames);
}
