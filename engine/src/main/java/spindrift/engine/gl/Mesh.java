package spindrift.engine.gl;

import static org.lwjgl.opengl.GL45C.GL_FLOAT;
import static org.lwjgl.opengl.GL45C.GL_UNSIGNED_BYTE;
import static org.lwjgl.opengl.GL45C.glCreateVertexArrays;
import static org.lwjgl.opengl.GL45C.glDeleteVertexArrays;
import static org.lwjgl.opengl.GL45C.glEnableVertexArrayAttrib;
import static org.lwjgl.opengl.GL45C.glVertexArrayAttribFormat;
import static org.lwjgl.opengl.GL45C.glVertexArrayElementBuffer;
import static org.lwjgl.opengl.GL45C.glVertexArrayVertexBuffer;

/** Indexed triangles, and the buffers that feed a vertex shader's inputs. */
public final class Mesh {
    final int id;
    final int indexCount;

    public Mesh(GlScope scope, int[] indices) {
        int name = glCreateVertexArrays();
        id = name;
        indexCount = indices.length;
        scope.onClose(() -> glDeleteVertexArrays(name));
        glVertexArrayElementBuffer(id, GpuBuffer.of(scope, indices).id);
    }

    /** Feeds an input from tightly packed floats. */
    public Mesh floats(int location, int components, GpuBuffer buffer) {
        glVertexArrayAttribFormat(id, location, components, GL_FLOAT, false, 0);
        return feed(location, components * Float.BYTES, buffer);
    }

    /** Feeds a {@code vec4} input from four bytes a vertex, each from 0 to 1. */
    public Mesh bytes(int location, GpuBuffer buffer) {
        glVertexArrayAttribFormat(id, location, 4, GL_UNSIGNED_BYTE, true, 0);
        return feed(location, Integer.BYTES, buffer);
    }

    private Mesh feed(int location, int stride, GpuBuffer buffer) {
        glVertexArrayVertexBuffer(id, location, buffer.id, 0, stride);
        glEnableVertexArrayAttrib(id, location);
        return this;
    }
}
