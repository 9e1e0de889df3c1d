package spindrift.engine.gl;

import static org.lwjgl.opengl.GL45C.GL_BLEND;
import static org.lwjgl.opengl.GL45C.GL_FUNC_ADD;
import static org.lwjgl.opengl.GL45C.GL_MAX;
import static org.lwjgl.opengl.GL45C.GL_ONE;
import static org.lwjgl.opengl.GL45C.GL_ONE_MINUS_SRC_ALPHA;
import static org.lwjgl.opengl.GL45C.GL_SRC1_COLOR;
import static org.lwjgl.opengl.GL45C.GL_SRC_COLOR;
import static org.lwjgl.opengl.GL45C.GL_ZERO;
import static org.lwjgl.opengl.GL45C.glBlendEquation;
import static org.lwjgl.opengl.GL45C.glBlendFunc;
import static org.lwjgl.opengl.GL45C.glBlendFuncSeparate;
import static org.lwjgl.opengl.GL45C.glDisable;
import static org.lwjgl.opengl.GL45C.glEnable;

/** How a pass's output is blended with its target. */
public enum Blend {
    REPLACE,
    ADD,
    /** Multiplies the target by the output. */
    MULTIPLY,
    /** Keeps the greater value of each channel. */
    GREATEST,
    /** Composites premultiplied alpha over the target. */
    OVER,
    /** Like {@link #OVER}, but the target keeps its own alpha. */
    OVER_COLOUR,
    /** Adds the output to the target times the shader's second colour, which has index 1, as tinted glass does. */
    FILTER;

    void apply() {
        if (this == REPLACE) {
            glDisable(GL_BLEND);
            // Mesa refuses a target with several outputs while FILTER's function is set, even with blending off.
            glBlendFunc(GL_ONE, GL_ZERO);
        } else {
            glEnable(GL_BLEND);
            glBlendEquation(this == GREATEST ? GL_MAX : GL_FUNC_ADD);
            glBlendFunc(GL_ONE, this == ADD ? GL_ONE : GL_ONE_MINUS_SRC_ALPHA);
            if (this == MULTIPLY) {
                glBlendFunc(GL_ZERO, GL_SRC_COLOR);
            }
            if (this == FILTER) {
                glBlendFunc(GL_ONE, GL_SRC1_COLOR);
            }
            if (this == OVER_COLOUR) {
                glBlendFuncSeparate(GL_ONE, GL_ONE_MINUS_SRC_ALPHA, GL_ZERO, GL_ONE);
            }
        }
    }
}
