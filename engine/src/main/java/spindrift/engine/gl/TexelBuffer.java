package spindrift.engine.gl;

/**
 * An array that a shader reads through a {@code samplerBuffer}. That is far faster in llvmpipe than a storage buffer,
 * which it reads one word and one invocation at a time.
 */
public final class TexelBuffer {
    final Texture texture;
    private final GpuBuffer buffer;

    /** Creates an empty one. */
    public TexelBuffer(GlScope scope, Format format) {
        this(scope, format, GpuBuffer.of(scope, new int[4]));
    }

    /** Creates a view of a buffer. */
    public TexelBuffer(GlScope scope, Format format, GpuBuffer buffer) {
        this.buffer = buffer;
        texture = new Texture(scope, format, buffer);
    }

    public GpuBuffer buffer() {
        return buffer;
    }

    public TexelBuffer replace(float[] values) {
        buffer.replace(values);
        return this;
    }

    public TexelBuffer replace(int[] values) {
        buffer.replace(values);
        return this;
    }
}
