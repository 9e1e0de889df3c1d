package spindrift.engine.gl;

import static org.lwjgl.opengl.GL45C.GL_PIXEL_PACK_BUFFER;
import static org.lwjgl.opengl.GL45C.GL_READ_ONLY;
import static org.lwjgl.opengl.GL45C.GL_RGBA;
import static org.lwjgl.opengl.GL45C.GL_UNSIGNED_BYTE;
import static org.lwjgl.opengl.GL45C.glBindBuffer;
import static org.lwjgl.opengl.GL45C.glFlush;
import static org.lwjgl.opengl.GL45C.glGetTextureImage;
import static org.lwjgl.opengl.GL45C.glMapNamedBuffer;
import static org.lwjgl.opengl.GL45C.glUnmapNamedBuffer;

import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;
import spindrift.engine.error.MachineException;
import spindrift.engine.frame.Frame;
import spindrift.engine.frame.FrameSize;
import spindrift.engine.frame.PendingFrame;
import spindrift.engine.frame.Pixel;

/** Copies a finished picture off the device without making it wait. Alpha 0 marks a pixel that was not finite. */
public final class Readback {
    private static final int RGBA = 4;

    private final FrameSize size;
    private final GpuBuffer buffer;
    private @Nullable Copy latest;

    public Readback(GlScope scope, FrameSize size) {
        this.size = size;
        buffer = GpuBuffer.ofBytes(scope, (long) size.pixels() * RGBA);
        scope.onClose(this::settle);
    }

    /** Starts a copy. One that is still pending is completed first, and keeps its pixels. */
    public PendingFrame start(Texture picture) {
        settle();
        glBindBuffer(GL_PIXEL_PACK_BUFFER, buffer.id);
        glGetTextureImage(picture.id, 0, GL_RGBA, GL_UNSIGNED_BYTE, size.pixels() * RGBA, 0L);
        glBindBuffer(GL_PIXEL_PACK_BUFFER, 0);
        glFlush();
        Copy copy = new Copy();
        latest = copy;
        return copy;
    }

    private void settle() {
        if (latest != null) {
            latest.await();
        }
    }

    private Frame unpack() {
        ByteBuffer texels = glMapNamedBuffer(buffer.id, GL_READ_ONLY);
        if (texels == null) {
            throw new MachineException("The device could not hand back a " + size + " frame. Try a smaller size.");
        }
        byte[] rgb = new byte[size.pixels() * Frame.CHANNELS];
        byte[] row = new byte[size.width() * RGBA];
        Pixel nonFinite = null;
        for (int y = 0; y < size.height(); y++) {
            texels.get((size.height() - 1 - y) * row.length, row);
            int firstBad = packRow(row, rgb, y * size.width() * Frame.CHANNELS);
            if (firstBad >= 0 && nonFinite == null) {
                nonFinite = new Pixel(firstBad, y);
            }
        }
        glUnmapNamedBuffer(buffer.id);
        return new Frame(size, rgb, nonFinite);
    }

    /** Drops the alpha, and gives the first column where it is 0, or -1. */
    private static int packRow(byte[] rgba, byte[] rgb, int start) {
        int firstBad = -1;
        for (int x = rgba.length / RGBA - 1; x >= 0; x--) {
            int to = start + x * Frame.CHANNELS;
            rgb[to] = rgba[x * RGBA];
            rgb[to + 1] = rgba[x * RGBA + 1];
            rgb[to + 2] = rgba[x * RGBA + 2];
            firstBad = rgba[x * RGBA + 3] == 0 ? x : firstBad;
        }
        return firstBad;
    }

    private final class Copy implements PendingFrame {
        private @Nullable Frame frame;

        @Override
        public Frame await() {
            if (frame == null) {
                latest = null;
                frame = unpack();
            }
            return frame;
        }
    }
}
