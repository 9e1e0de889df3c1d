package spindrift.engine.gl;

import java.util.concurrent.atomic.AtomicBoolean;
import org.lwjgl.system.JNI;
import org.lwjgl.system.linux.DynamicLinkLoader;

/** Controls the handlers that the C library runs when the process exits, which is after Java's shutdown hooks. */
final class NativeExitHandlers {
    private static final AtomicBoolean SKIPPED = new AtomicBoolean();

    private NativeExitHandlers() {}

    /**
     * Makes the process end, with its exit status, before the handlers of the libraries that are loaded so far. It has
     * no effect without glibc.
     */
    static void skip() {
        if (SKIPPED.getAndSet(true)) {
            return;
        }
        long libc = DynamicLinkLoader.dlopen("libc.so.6", DynamicLinkLoader.RTLD_LAZY);
        long onExit = libc == 0 ? 0 : DynamicLinkLoader.dlsym(libc, "on_exit");
        if (onExit != 0) {
            // Handlers run in reverse order, and each gets the exit status as its first argument.
            JNI.invokePPI(DynamicLinkLoader.dlsym(libc, "_exit"), 0L, onExit);
        }
    }
}
