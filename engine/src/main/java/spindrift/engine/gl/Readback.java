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
import static org.lwjgl.opengl.GL45C.glCopyNamedBufferSubData;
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
import spindrift.core.error.MachineException;
import spindrift.core.frame.Aov;
import spindrift.core.frame.Frame;
import spindrift.core.frame.FrameSize;
import spindrift.core.frame.PendingFrame;
import spindrift.core.frame.Pixel;

/**
 * Copies a finished image and its AOVs from the device asynchronously. The buffers are reused, so a failed copy would
 * leave the previous frame in them. A serial number detects that, and the frame is rejected.
 */
public final class Readback {
    /** The value for a frame with no non-finite pixel. Indices count from the top left. */
    public static final int NO_PIXEL = Integer.MAX_VALUE;

    /** Serial numbers wrap while a float still holds them exactly. */
    private static final int SERIALS = 1 << 24;

    private static final int RGBA = 4;

    /** An AOV's texture format, OpenGL's pixel format and type for it, and the shorts in each copied texel. */
    private record Transfer(Format format, int channels, int type, int shorts) {}

    private final FrameSize size;
    private final GpuBuffer buffer;
    private final Map<Aov, GpuBuffer> aovBuffers = new EnumMap<>(Aov.class);
    private final GlContext context = GlContext.current();
    /** One pixel that holds the frame's serial number, and is copied after the image in the same way. */
    private final Target serialPixel;
    /** Holds the index of the first non-finite pixel, and then the serial number. */
    private final GpuBuffer status;

    private int serial;
    private @Nullable Copy latest;

    public Readback(GlScope scope, FrameSize size, List<Aov> aovs) {
        this.size = size;
        buffer = GpuBuffer.ofBytes(scope, (long) size.pixels() * RGBA);
        for (Aov aov : aovs) {
            aovBuffers.put(aov, GpuBuffer.ofBytes(scope, bytesOf(aov)));
        }
        serialPixel = Target.of(scope, 1, 1, Format.R32F);
        status = GpuBuffer.of(scope, new int[2]);
        scope.onClose(this::completePending);
    }

    /** Returns the texture format that lets an AOV be copied with no conversion. */
    public static Format formatOf(Aov aov) {
        return transferOf(aov).format;
    }

    private static Transfer transferOf(Aov aov) {
        return switch (aov.layout()) {
            case BYTE2 -> new Transfer(Format.RG8, GL_RG, GL_UNSIGNED_BYTE, 1);
            case FLOAT -> new Transfer(Format.R32F, GL_RED, GL_FLOAT, 2);
            case RGB16 -> new Transfer(Format.RGBA16, GL_RGBA, GL_UNSIGNED_SHORT, RGBA);
            case HALF3 -> new Transfer(Format.RGBA16F, GL_RGBA, GL_HALF_FLOAT, RGBA);
        };
    }

    private int bytesOf(Aov aov) {
        return aov.size(size).pixels() * transferOf(aov).shorts * Short.BYTES;
    }

    /** Starts a copy, after completing any pending one. {@code firstNonFinite} is a row-major index or NO_PIXEL. */
    public PendingFrame start(Texture image, Map<Aov, Target> aovs, GpuBuffer firstNonFinite) {
        // The device keeps drawing while the previous frame is unpacked.
        glFlush();
        completePending();
        glPixelStorei(GL_PACK_ALIGNMENT, Short.BYTES);
        glBindBuffer(GL_PIXEL_PACK_BUFFER, buffer.id);
        glGetTextureImage(image.id, 0, GL_RGBA, GL_UNSIGNED_BYTE, size.pixels() * RGBA, 0L);
        aovBuffers.forEach((aov, copy) -> {
            glBindBuffer(GL_PIXEL_PACK_BUFFER, copy.id);
            int texture = Objects.requireNonNull(aovs.get(aov)).texture().id;
            glGetTextureImage(texture, 0, transferOf(aov).channels, transferOf(aov).type, bytesOf(aov), 0L);
        });
        serial = serial % SERIALS + 1;
        serialPixel.clearTo(serial);
        glCopyNamedBufferSubData(firstNonFinite.id, status.id, 0, 0, Integer.BYTES);
        glBindBuffer(GL_PIXEL_PACK_BUFFER, status.id);
        glGetTextureImage(serialPixel.texture().id, 0, GL_RED, GL_FLOAT, Float.BYTES, (long) Integer.BYTES);
        glBindBuffer(GL_PIXEL_PACK_BUFFER, 0);
        glFlush();
        latest = new Copy();
        return latest;
    }

    private void completePending() {
        if (latest != null) {
            latest.complete();
        }
    }

    private ByteBuffer map(GpuBuffer copy) {
        ByteBuffer texels = glMapNamedBuffer(copy.id, GL_READ_ONLY);
        if (texels == null) {
            throw failed();
        }
        return texels;
    }

    /** Unmaps a buffer, and throws if the driver reports that it was corrupted while mapped. */
    private void unmap(GpuBuffer copy) {
        if (!glUnmapNamedBuffer(copy.id)) {
            throw failed();
        }
    }

    private MachineException failed() {
        context.checkErrors();
        return new MachineException(context.device().renderer() + " could not hand back a " + size
                + " frame. Run the command again, or try a smaller size.");
    }

    private Frame unpack() {
        int[] received = status.downloadInts(2);
        if (Float.intBitsToFloat(received[1]) != serial) {
            throw failed();
        }
        ByteBuffer texels = map(buffer);
        byte[] rgb = new byte[size.pixels() * Frame.CHANNELS];
        // Parallel, because a GPU draws a frame faster than one core repacks it.
        IntStream.range(0, size.height()).parallel().forEach(y -> {
            byte[] row = new byte[size.width() * RGBA];
            texels.get((size.height() - 1 - y) * row.length, row);
            packRow(row, rgb, y * size.width() * Frame.CHANNELS);
        });
        unmap(buffer);
        Map<Aov, short[]> aovs = new EnumMap<>(Aov.class);
        aovBuffers.forEach((aov, copy) -> aovs.put(aov, unpack(aov, copy)));
        context.checkErrors();
        int first = received[0];
        Pixel nonFinite = first == NO_PIXEL ? null : new Pixel(first % size.width(), first / size.width());
        return new Frame(size, rgb, nonFinite, aovs);
    }

    private short[] unpack(Aov aov, GpuBuffer copy) {
        ShortBuffer texels = map(copy).asShortBuffer();
        int kept = aov.shortsPerPixel();
        int stored = transferOf(aov).shorts;
        FrameSize aovSize = aov.size(size);
        short[] packed = new short[aovSize.pixels() * kept];
        IntStream.range(0, aovSize.height()).parallel().forEach(y -> {
            short[] row = new short[aovSize.width() * stored];
            texels.get((aovSize.height() - 1 - y) * row.length, row);
            for (int x = 0; x < aovSize.width(); x++) {
                for (int part = 0; part < kept; part++) {
                    packed[(y * aovSize.width() + x) * kept + part] = row[x * stored + part];
                }
            }
        });
        unmap(copy);
        return packed;
    }

    /** Copies a row of RGBA pixels as RGB. */
    private static void packRow(byte[] rgba, byte[] rgb, int start) {
        for (int x = 0; x < rgba.length / RGBA; x++) {
            int to = start + x * Frame.CHANNELS;
            rgb[to] = rgba[x * RGBA];
            rgb[to + 1] = rgba[x * RGBA + 1];
            rgb[to + 2] = rgba[x * RGBA + 2];
        }
    }

    private final class Copy implements PendingFrame {
        private @Nullable Frame frame;
        private @Nullable RuntimeException failure;

        /** Reads the buffers once, before the next frame reuses them. A failure is stored until {@link #await}. */
        void complete() {
            if (this.equals(latest)) {
                latest = null;
                try {
                    frame = unpack();
                } catch (RuntimeException e) {
                    failure = e;
                }
            }
        }

        @Override
        public Frame await() {
            complete();
            if (failure != null) {
                throw failure;
            }
            return Objects.requireNonNull(frame);
        }
    }
}
