package spindrift.engine.gl;

import static org.lwjgl.opengl.GL45C.glFinish;
import static org.lwjgl.opengl.GL45C.glFlush;

/**
 * Keeps a thread from running far ahead of llvmpipe, which holds about 300 bytes for each triangle that waits to be
 * filled, and is slow to give them back. Other devices never wait for this.
 */
final class Pacer {
    /** Filling starts after so many triangles, and goes on beside the next ones' vertices. */
    private static final int BATCH = 25_000;

    private static final int MOST_WAITING = 6 * BATCH;
    private static final ThreadLocal<Pacer> OWN = ThreadLocal.withInitial(Pacer::new);

    private long unsent;
    private long waiting;

    private Pacer() {}

    static void drew(long triangles) {
        OWN.get().add(triangles);
    }

    private void add(long triangles) {
        unsent += triangles;
        if (unsent < BATCH || !Llvmpipe.isCurrent()) {
            return;
        }
        waiting += unsent;
        unsent = 0;
        if (waiting < MOST_WAITING) {
            glFlush();
        } else {
            glFinish();
            waiting = 0;
        }
    }
}
