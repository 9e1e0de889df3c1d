package spindrift.engine.gl;

import static org.lwjgl.opengl.GL45C.GL_RENDERER;
import static org.lwjgl.opengl.GL45C.glGetString;

import java.util.Objects;

/** Detects Mesa's software renderer, which needs its own optimisations. */
final class Llvmpipe {
    private Llvmpipe() {}

    static boolean isCurrent() {
        return Objects.requireNonNull(glGetString(GL_RENDERER)).startsWith("llvmpipe");
    }
}
