package spindrift.engine.gl;

import java.util.ArrayDeque;
import java.util.Deque;

/** Owns GL objects. Each is made in a scope, and deleted when that scope closes. */
public final class GlScope implements AutoCloseable {
    private final Deque<Runnable> deletions = new ArrayDeque<>();

    /** Runs {@code deletion} on closing, before those that were added earlier. */
    public void onClose(Runnable deletion) {
        deletions.push(deletion);
    }

    @Override
    public void close() {
        while (!deletions.isEmpty()) {
            deletions.pop().run();
        }
    }
}
