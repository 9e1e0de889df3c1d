package spindrift.cli.farm;

import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandleProxies;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.util.concurrent.atomic.AtomicBoolean;

/** Lets a worker tell SIGTERM from Ctrl-C, which a shutdown hook cannot. */
final class SigtermHandler {
    private static final int EXIT_CODE = 143;

    private SigtermHandler() {}

    /** Installs the handler: the first SIGTERM runs {@code first}, and the next ends the process as usual. */
    static void onSignal(Runnable first) {
        AtomicBoolean seen = new AtomicBoolean();
        Runnable handler = () -> {
            if (seen.getAndSet(true)) {
                Runtime.getRuntime().exit(EXIT_CODE);
            }
            first.run();
        };
        try {
            // The JDK keeps sun.misc.Signal for this use, but the compiler's warning about it cannot be suppressed.
            Class<?> signal = Class.forName("sun.misc.Signal");
            Class<?> handlers = Class.forName("sun.misc.SignalHandler");
            MethodHandle run = MethodHandles.publicLookup()
                    .findVirtual(Runnable.class, "run", MethodType.methodType(void.class))
                    .bindTo(handler);
            Object sigterm = signal.getConstructor(String.class).newInstance("TERM");
            Object proxy =
                    MethodHandleProxies.asInterfaceInstance(handlers, MethodHandles.dropArguments(run, 0, signal));
            signal.getMethod("handle", signal, handlers).invoke(null, sigterm, proxy);
        } catch (ReflectiveOperationException e) {
            throw new LinkageError("This Java cannot handle signals", e);
        }
    }
}
