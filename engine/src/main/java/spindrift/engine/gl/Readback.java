package spindrift.engine.gl;

import static org.lwjgl.opengl.GL45C.GL_FLOAT;
import static org.lwjgl.opengl.GL45C.GL_HALF_FLOAT;
import static org.lwjgl.opengl.GL45C.GL_PIXEL_PACK_BUFFER;
import static org.lwjgl.opengl.GL45C.GL_READ_ONLY;
import static org.lwjgl.opengl.GL45C.GL_RED;
import static org.lwjgl.opengl.GL45C.GL_RGBA;
import static org.lwjgl.opengl.GL45C.GL_UNSIGNED_BYTE;
import static org.lwjgl.opengl.GL45C.GL_UNSIGNED_SHORT;
import static org.lwjgl.opengl.GL45C.glBindBuffer;
import static org.lwjgl.opengl.GL45C.glFlush;
import static org.lwjgl.opengl.GL45C.glGetTextureImage;
import static org.lwjgl.opengl.GL45C.glMapNamedBuffer;
import static org.lwjgl.opengl.GL45C.glUnmapNamedBuffer;

import java.nio.ByteBuffer;
import java.nio.ShortBuffer;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import spindrift.engine.error.MachineException;
import spindrift.engine.frame.Frame;
import spindrift.engine.frame.FrameSize;
import spindrift.engine.frame.Pass;
import spindrift.engine.frame.PendingFrame;
import spindrift.engine.frame.Pixel;

/** Copies a finished picture and its passes off the device without making it wait. Alpha 0 marks a pixel that was not finite. */
public final class Readback {
    private static final int RGBA = 4;

    private final FrameSize size;
    private final GpuBuffer buffer;
    private final Map<Pass, GpuBuffer> passBuffers = new EnumMap<>(Pass.class);
    private @Nullable Copy latest;

    public Readback(GlScope scope, FrameSize size, List<Pass> passes) {
        this.size = size;
        buffer = GpuBuffer.ofBytes(scope, (long) size.pixels() * RGBA);
        for (Pass pass : passes) {
            passBuffers.put(pass, GpuBuffer.ofBytes(scope, (long) size.pixels() * shortsStored(pass) * Short.BYTES));
        }
        scope.onClose(this::settle);
    }

    /** What a pass is drawn into, so that it is copied with no conversion. */
    public static Format formatOf(Pass pass) {
        return switch (pass) {
            case DEEP -> Format.RGBA16;
            case LINEAR, NORMAL -> Format.RGBA16F;
            case DEPTH -> Format.R32F;
        };
    }

    private static int typeOf(Pass pass) {
        return switch (pass) {
            case DEEP -> GL_UNSIGNED_SHORT;
            case LINEAR, NORMAL -> GL_HALF_FLOAT;
            case DEPTH -> GL_FLOAT;
        };
    }

    private static int shortsStored(Pass pass) {
        return pass == Pass.DEPTH ? pass.shortsPerPixel() : RGBA;
    }

    /** Starts a copy. One that is still pending is completed first, and keeps its pixels. */
    public PendingFrame start(Texture picture, Map<Pass, Target> passes) {
        settle();
        glBindBuffer(GL_PIXEL_PACK_BUFFER, buffer.id);
        glGetTextureImage(picture.id, 0, GL_RGBA, GL_UNSIGNED_BYTE, size.pixels() * RGBA, 0L);
        passBuffers.forEach((pass, copy) -> {
            glBindBuffer(GL_PIXEL_PACK_BUFFER, copy.id);
            int texture = Objects.requireNonNull(passes.get(pass)).texture().id;
            int channels = pass == Pass.DEPTH ? GL_RED : GL_RGBA;
            glGetTextureImage(texture, 0, channels, typeOf(pass), size.pixels() * shortsStored(pass) * Short.BYTES, 0L);
        });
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

    private ByteBuffer map(GpuBuffer copy) {
        ByteBuffer texels = glMapNamedBuffer(copy.id, GL_READ_ONLY);
        if (texels == null) {
            throw new MachineException("The device could not hand back a " + size + " frame. Try a smaller size.");
        }
        return texels;
    }

    private Frame unpack() {
        ByteBuffer texels = map(buffer);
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
        Map<Pass, short[]> passes = new EnumMap<>(Pass.class);
        passBuffers.forEach((pass, copy) -> passes.put(pass, unpack(pass, copy)));
        return new Frame(size, rgb, nonFinite, passes);
    }

    private short[] unpack(Pass pass, GpuBuffer copy) {
        ShortBuffer texels = map(copy).asShortBuffer();
        int kept = pass.shortsPerPixel();
        int stored = shortsStored(pass);
        short[] packed = new short[size.pixels() * kept];
        short[] row = new short[size.width() * stored];
        for (int y = 0; y < size.height(); y++) {
            texels.get((size.height() - 1 - y) * row.length, row);
            for (int x = 0; x < size.width(); x++) {
                for (int part = 0; part < kept; part++) {
                    packed[(y * size.width() + x) * kept + part] = row[x * stored + part];
                }
            }
        }
        glUnmapNamedBuffer(copy.id);
        return packed;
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
