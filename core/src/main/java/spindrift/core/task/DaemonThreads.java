package spindrift.core.task;

import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.ThreadFactory;

/** Creates named daemon threads, so that a hung driver, mount or pipe cannot keep the process alive. */
public final class DaemonThreads {
    private DaemonThreads() {}

    public static ThreadFactory named(String name) {
        return work -> {
            Thread thread = new Thread(work, name);
            thread.setDaemon(true);
            return thread;
        };
    }

    /** Returns an executor with one thread. */
    public static ScheduledExecutorService executor(String name) {
        return Executors.newSingleThreadScheduledExecutor(named(name));
    }

    public static void start(String name, Runnable work) {
        named(name).newThread(work).start();
    }
}
