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
 * How a pass uses the depth buffer, which is reversed: 0 is infinitely far. Full-screen passes lie at 0 and mask their
 * work with it, because llvmpipe skips pixels for a depth test but not for a branch.
 */
public enum Depth {
    IGNORE(GL_ALWAYS),
    /** Draws what is nearer, and records it. */
    WRITE(GL_GREATER),
    /** Draws and records whatever is given. */
    OVERWRITE(GL_ALWAYS),
    /** A full-screen pass reaches only pixels that hold its own depth. */
    EQUAL(GL_EQUAL),
    /** Draws what is nearer, and leaves the buffer alone. */
    TEST(GL_GREATER),
    /** A full-screen pass reaches only pixels that hold a surface. */
    SURFACES(GL_LESS),
    /** A full-screen pass reaches only pixels that hold none. */
    BACKGROUND(GL_GEQUAL);

    private final int comparison;

    Depth(int comparison) {
        this.comparison = comparison;
    }

    @SuppressWarnings("UnsafeFinalization") // The field is a constant of OpenGL's, not a native handle.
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
