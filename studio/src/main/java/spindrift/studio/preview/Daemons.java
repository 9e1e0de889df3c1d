package spindrift.studio.preview;

import java.util.concurrent.ThreadFactory;

/** Makes threads that never hold the process up. */
final class Daemons {
    private Daemons() {}

    static ThreadFactory named(String name) {
        return work -> {
            Thread thread = new Thread(work, name);
            thread.setDaemon(true);
            return thread;
        };
    }
}
