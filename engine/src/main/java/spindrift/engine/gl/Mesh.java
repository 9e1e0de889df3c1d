package spindrift.engine.gl;

import static org.lwjgl.opengl.GL45C.GL_FLOAT;
import static org.lwjgl.opengl.GL45C.GL_UNSIGNED_BYTE;
import static org.lwjgl.opengl.GL45C.glCreateVertexArrays;
import static org.lwjgl.opengl.GL45C.glDeleteVertexArrays;
import static org.lwjgl.opengl.GL45C.glEnableVertexArrayAttrib;
import static org.lwjgl.opengl.GL45C.glVertexArrayAttribFormat;
import static org.lwjgl.opengl.GL45C.glVertexArrayElementBuffer;
import static org.lwjgl.opengl.GL45C.glVertexArrayVertexBuffer;

import java.util.Arrays;

/** Indexed triangles, with the buffers of their vertex attributes. */
public final class Mesh {
    public static final int BOX_INDICES = 36;

    final int id;
    final int indexCount;

    public Mesh(GlScope scope, int[] indices) {
        id = glCreateVertexArrays();
        indexCount = indices.length;
        scope.onClose(() -> glDeleteVertexArrays(id));
        glVertexArrayElementBuffer(id, GpuBuffer.of(scope, indices).id);
    }

    /** Creates the faces of a box with no attributes. Its corners are numbered by the bits x, y and z. */
    public static Mesh box(GlScope scope) {
        return new Mesh(scope, new int[] {
            0, 4, 6, 0, 6, 2, 1, 3, 7, 1, 7, 5, 0, 1, 5, 0, 5, 4, 2, 6, 7, 2, 7, 3, 0, 2, 3, 0, 3, 1, 4, 5, 7, 4, 7, 6
        });
    }

    /** Creates separate quads with no attributes. Vertex 4n + c is corner c of quad n, with x in its low bit. */
    public static Mesh quads(GlScope scope, int count) {
        int[] corners = {0, 1, 3, 0, 3, 2};
        int[] indices = new int[corners.length * count];
        Arrays.setAll(indices, index -> 4 * (index / corners.length) + corners[index % corners.length]);
        return new Mesh(scope, indices);
    }

    /** Binds an attribute to tightly packed floats. */
    public Mesh floats(int location, int components, GpuBuffer buffer) {
        glVertexArrayAttribFormat(id, location, components, GL_FLOAT, false, 0);
        return bindAttribute(location, components * Float.BYTES, buffer);
    }

    /** Binds a {@code vec4} attribute to four normalised bytes per vertex. */
    public Mesh bytes(int location, GpuBuffer buffer) {
        glVertexArrayAttribFormat(id, location, 4, GL_UNSIGNED_BYTE, true, 0);
        return bindAttribute(location, Integer.BYTES, buffer);
    }

    private Mesh bindAttribute(int location, int stride, GpuBuffer buffer) {
        buffer.markAsVertices();
        glVertexArrayVertexBuffer(id, location, buffer.id, 0, stride);
        glEnableVertexArrayAttrib(id, location);
        return this;
    }
}
