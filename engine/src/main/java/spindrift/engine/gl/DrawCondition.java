package spindrift.engine.gl;

import static org.lwjgl.opengl.GL45C.GL_ANY_SAMPLES_PASSED;
import static org.lwjgl.opengl.GL45C.GL_QUERY_WAIT;
import static org.lwjgl.opengl.GL45C.GL_QUERY_WAIT_INVERTED;
import static org.lwjgl.opengl.GL45C.glBeginConditionalRender;
import static org.lwjgl.opengl.GL45C.glBeginQuery;
import static org.lwjgl.opengl.GL45C.glCreateQueries;
import static org.lwjgl.opengl.GL45C.glDeleteQueries;
import static org.lwjgl.opengl.GL45C.glEndConditionalRender;
import static org.lwjgl.opengl.GL45C.glEndQuery;

/** A condition that the device evaluates and applies to later draws itself, so that the CPU never waits to learn it. */
public final class DrawCondition {
    private final int query = glCreateQueries(GL_ANY_SAMPLES_PASSED);

    public DrawCondition(GlScope scope) {
        scope.onClose(() -> glDeleteQueries(query));
    }

    /** Runs a draw, and makes the condition true if any of its fragments is kept. */
    public void evaluate(Runnable draw) {
        GlContext.inDriver(() -> glBeginQuery(GL_ANY_SAMPLES_PASSED, query));
        try {
            draw.run();
        } finally {
            GlContext.inDriver(() -> glEndQuery(GL_ANY_SAMPLES_PASSED));
        }
    }

    /** Submits draws that take effect only if the condition has this value. They must fill no cache. */
    public void when(boolean value, Runnable draws) {
        glBeginConditionalRender(query, value ? GL_QUERY_WAIT : GL_QUERY_WAIT_INVERTED);
        try {
            draws.run();
        } finally {
            glEndConditionalRender();
        }
    }
}
