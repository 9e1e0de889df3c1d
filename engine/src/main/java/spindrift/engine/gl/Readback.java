package spindrift.engine.gl;

import static org.lwjgl.opengl.GL45C.GL_FLOAT;
import static org.lwjgl.opengl.GL45C.GL_HALF_FLOAT;
import static org.lwjgl.opengl.GL45C.GL_PACK_ALIGNMENT;
import static org.lwjgl.opengl.GL45C.GL_PIXEL_PACK_BUFFER;
import static org.lwjgl.opengl.GL45C.GL_READ_ONLY;
import static org.lwjgl.opengl.GL45C.GL_RED;
import static org.lwjgl.opengl.GL45C.GL_RG;
import static org.lwjgl.opengl.GL45C.GL_RGBA;
import static org.lwjgl.opengl.GL45C.GL_UNSIGNED_BYTE;
import static org.lwjgl.opengl.GL45C.GL_UNSIGNED_SHORT;
import static org.lwjgl.opengl.GL45C.glBindBuffer;
import static org.lwjgl.opengl.GL45C.glFlush;
import static org.lwjgl.opengl.GL45C.glGetTextureImage;
import static org.lwjgl.opengl.GL45C.glMapNamedBuffer;
import static org.lwjgl.opengl.GL45C.glPixelStorei;
import static org.lwjgl.opengl.GL45C.glUnmapNamedBuffer;

import java.nio.ByteBuffer;
import java.nio.ShortBuffer;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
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
            passBuffers.put(pass, GpuBuffer.ofBytes(scope, bytesOf(pass)));
        }
        scope.onClose(this::settle);
    }

    /** What a pass is drawn into, so that it is copied with no conversion. */
    public static Format formatOf(Pass pass) {
        return switch (pass) {
            case DEEP -> Format.RGBA16;
            case LINEAR, NORMAL -> Format.RGBA16F;
            case DEPTH -> Format.R32F;
            case LUMA, CHROMA -> Format.RG8;
        };
    }

    private static int typeOf(Pass pass) {
        return switch (pass) {
            case DEEP -> GL_UNSIGNED_SHORT;
            case LINEAR, NORMAL -> GL_HALF_FLOAT;
            case DEPTH -> GL_FLOAT;
            case LUMA, CHROMA -> GL_UNSIGNED_BYTE;
        };
    }

    private static int channelsOf(Pass pass) {
        return switch (pass) {
            case DEEP, LINEAR, NORMAL -> GL_RGBA;
            case DEPTH -> GL_RED;
            case LUMA, CHROMA -> GL_RG;
        };
    }

    private static int shortsStored(Pass pass) {
        return channelsOf(pass) == GL_RGBA ? RGBA : pass.shortsPerPixel();
    }

    private int bytesOf(Pass pass) {
        return pass.size(size).pixels() * shortsStored(pass) * Short.BYTES;
    }

    /** Starts a copy. One that is still pending is completed first, and keeps its pixels. */
    public PendingFrame start(Texture picture, Map<Pass, Target> passes) {
        // The device draws on while that one is unpacked.
        glFlush();
        settle();
        glPixelStorei(GL_PACK_ALIGNMENT, Short.BYTES);
        glBindBuffer(GL_PIXEL_PACK_BUFFER, buffer.id);
        glGetTextureImage(picture.id, 0, GL_RGBA, GL_UNSIGNED_BYTE, size.pixels() * RGBA, 0L);
        passBuffers.forEach((pass, copy) -> {
            glBindBuffer(GL_PIXEL_PACK_BUFFER, copy.id);
            int texture = Objects.requireNonNull(passes.get(pass)).texture().id;
            glGetTextureImage(texture, 0, channelsOf(pass), typeOf(pass), bytesOf(pass), 0L);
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
        int[] firstBad = new int[size.height()];
        // On all cores, because a GPU draws a frame faster than one core repacks it.
        IntStream.range(0, size.height()).parallel().forEach(y -> {
            byte[] row = new byte[size.width() * RGBA];
            texels.get((size.height() - 1 - y) * row.length, row);
            firstBad[y] = packRow(row, rgb, y * size.width() * Frame.CHANNELS);
        });
        Pixel nonFinite = IntStream.range(0, size.height())
                .filter(y -> firstBad[y] >= 0)
                .mapToObj(y -> new Pixel(firstBad[y], y))
                .findFirst()
                .orElse(null);
        glUnmapNamedBuffer(buffer.id);
        Map<Pass, short[]> passes = new EnumMap<>(Pass.class);
        passBuffers.forEach((pass, copy) -> passes.put(pass, unpack(pass, copy)));
        return new Frame(size, rgb, nonFinite, passes);
    }

    private short[] unpack(Pass pass, GpuBuffer copy) {
        ShortBuffer texels = map(copy).asShortBuffer();
        int kept = pass.shortsPerPixel();
        int stored = shortsStored(pass);
        FrameSize own = pass.size(size);
        short[] packed = new short[own.pixels() * kept];
        IntStream.range(0, own.height()).parallel().forEach(y -> {
            short[] row = new short[own.width() * stored];
            texels.get((own.height() - 1 - y) * row.length, row);
            for (int x = 0; x < own.width(); x++) {
                for (int part = 0; part < kept; part++) {
                    packed[(y * own.width() + x) * kept + part] = row[x * stored + part];
                }
            }
        });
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
