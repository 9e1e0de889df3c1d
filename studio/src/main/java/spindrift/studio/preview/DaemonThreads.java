package spindrift.studio.preview;

import java.util.concurrent.ThreadFactory;

/** Creates named daemon threads, which never keep the process alive. */
final class DaemonThreads {
    private DaemonThreads() {}

    static ThreadFactory named(String name) {
        return work -> {
            Thread thread = new Thread(work, name);
            thread.setDaemon(true);
            return thread;
        };
    }
}
