package spindrift.engine.gl;

import static org.lwjgl.opengl.GL45C.glFinish;
import static org.lwjgl.opengl.GL45C.glFlush;

/**
 * Limits how many triangles are queued in llvmpipe, which holds about 300 bytes for each until it is rasterised, and is
 * slow to free them. It has no effect on other devices.
 */
final class DrawThrottle {
    /** The triangle count at which a flush starts rasterising, in parallel with later vertex work. */
    private static final int BATCH = 25_000;

    private static final int MAX_QUEUED = 6 * BATCH;
    private long unflushed;
    private long queued;

    void recordDraw(long triangles) {
        unflushed += triangles;
        if (unflushed < BATCH || !GlContext.current().isLlvmpipe()) {
            return;
        }
        queued += unflushed;
        unflushed = 0;
        if (queued < MAX_QUEUED) {
            glFlush();
        } else {
            glFinish();
            queued = 0;
        }
    }
}
