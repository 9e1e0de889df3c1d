package spindrift.engine.gl;

import static org.lwjgl.opengl.GL45C.GL_CLAMP_TO_EDGE;
import static org.lwjgl.opengl.GL45C.GL_REPEAT;

/** A texture's filtering and wrap modes. */
public enum Sampling {
    CLAMPED(GL_CLAMP_TO_EDGE, GL_CLAMP_TO_EDGE, false),
    CLAMPED_MIPMAPS(GL_CLAMP_TO_EDGE, GL_CLAMP_TO_EDGE, true),
    TILED(GL_REPEAT, GL_REPEAT, false),
    TILED_MIPMAPS(GL_REPEAT, GL_REPEAT, true),
    /** Repeats horizontally, for columns that span the compass. */
    PANORAMA(GL_REPEAT, GL_CLAMP_TO_EDGE, false);

    final int wrapS;
    final int wrapT;
    final boolean mipmaps;

    Sampling(int wrapS, int wrapT, boolean mipmaps) {
        this.wrapS = wrapS;
        this.wrapT = wrapT;
        this.mipmaps = mipmaps;
    }
}
