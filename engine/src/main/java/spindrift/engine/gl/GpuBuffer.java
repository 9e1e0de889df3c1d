package spindrift.engine.gl;

import static org.lwjgl.opengl.GL45C.GL_CLIENT_STORAGE_BIT;
import static org.lwjgl.opengl.GL45C.GL_DYNAMIC_COPY;
import static org.lwjgl.opengl.GL45C.GL_MAP_READ_BIT;
import static org.lwjgl.opengl.GL45C.GL_STATIC_DRAW;
import static org.lwjgl.opengl.GL45C.glCreateBuffers;
import static org.lwjgl.opengl.GL45C.glDeleteBuffers;
import static org.lwjgl.opengl.GL45C.glGetNamedBufferSubData;
import static org.lwjgl.opengl.GL45C.glNamedBufferData;
import static org.lwjgl.opengl.GL45C.glNamedBufferStorage;

/** A buffer on the device, for vertices, indices or shader storage. */
public final class GpuBuffer {
    final int id;
    private boolean holdsVertices;

    private GpuBuffer(GlScope scope) {
        id = glCreateBuffers();
        scope.onClose(() -> glDeleteBuffers(id));
    }

    public static GpuBuffer ofBytes(GlScope scope, long size) {
        GpuBuffer buffer = new GpuBuffer(scope);
        glNamedBufferData(buffer.id, size, GL_DYNAMIC_COPY);
        return buffer;
    }

    /** Creates a buffer in memory that the CPU reads quickly, for the device to copy results into. */
    static GpuBuffer forReading(GlScope scope, long size) {
        GpuBuffer buffer = new GpuBuffer(scope);
        glNamedBufferStorage(buffer.id, size, GL_MAP_READ_BIT | GL_CLIENT_STORAGE_BIT);
        return buffer;
    }

    public static GpuBuffer of(GlScope scope, int[] values) {
        return new GpuBuffer(scope).replace(values);
    }

    public static GpuBuffer of(GlScope scope, float[] values) {
        return new GpuBuffer(scope).replace(values);
    }

    public GpuBuffer replace(int[] values) {
        requireReplaceable();
        GlContext.inDriver(() -> glNamedBufferData(id, values, GL_STATIC_DRAW));
        return this;
    }

    public GpuBuffer replace(float[] values) {
        requireReplaceable();
        GlContext.inDriver(() -> glNamedBufferData(id, values, GL_STATIC_DRAW));
        return this;
    }

    /** Records that a mesh reads this buffer, whose contents may then no longer be replaced. */
    void markAsVertices() {
        holdsVertices = true;
    }

    /** Replacing a vertex buffer's contents is the suspected cause of unlit clouds with NVIDIA's driver 580. */
    private void requireReplaceable() {
        if (holdsVertices) {
            throw new IllegalStateException("A mesh's buffer cannot be replaced. Bind a new buffer to the attribute.");
        }
    }

    /** Waits for the device, and returns the first {@code count} floats. */
    public float[] download(int count) {
        float[] values = new float[count];
        glGetNamedBufferSubData(id, 0, values);
        GlContext.current().checkErrors();
        return values;
    }

    /** Waits for the device, and returns the first {@code count} integers. */
    public int[] downloadInts(int count) {
        int[] values = new int[count];
        glGetNamedBufferSubData(id, 0, values);
        GlContext.current().checkErrors();
        return values;
    }
}
