package spindrift.engine.gl;

import java.util.ArrayDeque;
import java.util.Deque;

/** The owner of a set of GL objects, which it deletes when it closes. */
public final class GlScope implements AutoCloseable {
    private final Deque<Runnable> deletions = new ArrayDeque<>();

    /** Registers an action to run on closing. Actions run in reverse order. */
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
