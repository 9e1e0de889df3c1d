package spindrift.engine.gl;

import static org.lwjgl.opengl.GL45C.glFinish;
import static org.lwjgl.opengl.GL45C.glFlush;

/**
 * Limits how many triangles are queued in llvmpipe, which holds about 300 bytes for each until it is rasterised, and is
 * slow to free them. It has no effect on other devices.
 */
final class Pacer {
    /** The triangle count at which a flush starts rasterising, in parallel with later vertex work. */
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
