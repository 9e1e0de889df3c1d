package spindrift.engine.gl;

import static org.lwjgl.opengl.GL45C.GL_ALWAYS;
import static org.lwjgl.opengl.GL45C.GL_DEPTH_TEST;
import static org.lwjgl.opengl.GL45C.GL_EQUAL;
import static org.lwjgl.opengl.GL45C.GL_GEQUAL;
import static org.lwjgl.opengl.GL45C.GL_GREATER;
import static org.lwjgl.opengl.GL45C.GL_LESS;
import static org.lwjgl.opengl.GL45C.glDepthFunc;
import static org.lwjgl.opengl.GL45C.glDepthMask;
import static org.lwjgl.opengl.GL45C.glDisable;
import static org.lwjgl.opengl.GL45C.glEnable;

/**
 * How a pass uses the depth buffer, which is reversed: 0 is infinitely far. Full-screen passes lie at depth 0 and use
 * the test as a mask, because llvmpipe skips pixels for a depth test but not for a branch.
 */
public enum Depth {
    IGNORE(GL_ALWAYS),
    /** Draws what is nearer, and writes its depth. */
    WRITE(GL_GREATER),
    /** Draws everything, and writes its depth. */
    OVERWRITE(GL_ALWAYS),
    /** Draws only where the buffer holds the same depth. */
    EQUAL(GL_EQUAL),
    /** Draws what is nearer, and writes no depth. */
    TEST(GL_GREATER),
    /** Limits a full-screen pass to pixels that hold a surface. */
    SURFACES(GL_LESS),
    /** Limits a full-screen pass to pixels that hold no surface. */
    BACKGROUND(GL_GEQUAL);

    private final int comparison;

    Depth(int comparison) {
        this.comparison = comparison;
    }

    @SuppressWarnings("UnsafeFinalization") // The field is an OpenGL constant, not a native handle.
    void apply() {
        if (this == IGNORE) {
            glDisable(GL_DEPTH_TEST);
        } else {
            glEnable(GL_DEPTH_TEST);
            glDepthFunc(comparison);
        }
        glDepthMask(writes());
    }

    boolean writes() {
        return this == WRITE || this == OVERWRITE;
    }
}
