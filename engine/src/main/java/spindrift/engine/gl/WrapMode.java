package spindrift.engine.gl;

import static org.lwjgl.opengl.GL45C.GL_CLAMP_TO_EDGE;
import static org.lwjgl.opengl.GL45C.GL_MIRRORED_REPEAT;
import static org.lwjgl.opengl.GL45C.GL_REPEAT;

/** A texture wrap mode. */
public enum WrapMode {
    REPEAT(GL_REPEAT),
    CLAMP(GL_CLAMP_TO_EDGE),
    MIRROR(GL_MIRRORED_REPEAT);

    final int code;

    WrapMode(int code) {
        this.code = code;
    }
}
