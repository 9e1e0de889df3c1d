package spindrift.engine.gl;

import static org.lwjgl.opengl.GL45C.GL_FLOAT;
import static org.lwjgl.opengl.GL45C.GL_HALF_FLOAT;
import static org.lwjgl.opengl.GL45C.GL_PACK_ALIGNMENT;
import static org.lwjgl.opengl.GL45C.GL_PIXEL_PACK_BUFFER;
import static org.lwjgl.opengl.GL45C.GL_READ_ONLY;
import static org.lwjgl.opengl.GL45C.GL_RED;
import static org.lwjgl.opengl.GL45C.GL_RG;
import static org.lwjgl.opengl.GL45C.GL_RGBA;
import static org.lwjgl.opengl.GL45C.GL_RGBA_INTEGER;
import static org.lwjgl.opengl.GL45C.GL_UNSIGNED_BYTE;
import static org.lwjgl.opengl.GL45C.GL_UNSIGNED_INT;
import static org.lwjgl.opengl.GL45C.GL_UNSIGNED_SHORT;
import static org.lwjgl.opengl.GL45C.glBindBuffer;
import static org.lwjgl.opengl.GL45C.glCopyNamedBufferSubData;
import static org.lwjgl.opengl.GL45C.glFlush;
import static org.lwjgl.opengl.GL45C.glGetTextureImage;
import static org.lwjgl.opengl.GL45C.glMapNamedBuffer;
import static org.lwjgl.opengl.GL45C.glPixelStorei;
import static org.lwjgl.opengl.GL45C.glUnmapNamedBuffer;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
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
        buffer = GpuBuffer.forReading(scope, (long) size.pixels() * RGBA);
        for (Aov aov : aovs) {
            aovBuffers.put(aov, GpuBuffer.forReading(scope, bytesOf(aov)));
        }
        serialPixel = Target.of(scope, 1, 1, Format.R32F);
        status = GpuBuffer.forReading(scope, 2 * Integer.BYTES);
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
            case FLOAT2 -> new Transfer(Format.RG32F, GL_RG, GL_FLOAT, 4);
            case UNORM16 -> new Transfer(Format.R16, GL_RED, GL_UNSIGNED_SHORT, 1);
            case RANKS -> new Transfer(Format.RGBA32UI, GL_RGBA_INTEGER, GL_UNSIGNED_INT, aov.shortsPerPixel());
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
        GlContext.drawing(this::completePending);
        GlContext.drawing(() -> copy(image, aovs, firstNonFinite));
        latest = new Copy();
        return latest;
    }

    private void copy(Texture image, Map<Aov, Target> aovs, GpuBuffer firstNonFinite) {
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
        ByteBuffer received = map(status);
        int first = received.getInt(0);
        boolean current = received.getFloat(Integer.BYTES) == serial;
        unmap(status);
        context.checkErrors();
        if (!current) {
            throw failed();
        }
        ByteBuffer texels = map(buffer);
        byte[] rgb = new byte[size.pixels() * Frame.CHANNELS];
        // Parallel, because a GPU draws a frame faster than one core repacks it.
        ByteBuffer packed = ByteBuffer.wrap(rgb).order(ByteOrder.LITTLE_ENDIAN);
        texels.order(ByteOrder.LITTLE_ENDIAN);
        IntStream.range(0, size.height()).parallel().forEach(y -> packRow(texels, packed, y));
        unmap(buffer);
        Map<Aov, short[]> aovs = new EnumMap<>(Aov.class);
        aovBuffers.forEach((aov, copy) -> aovs.put(aov, unpack(aov, copy)));
        context.checkErrors();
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
            int rowShorts = aovSize.width() * stored;
            int from = (aovSize.height() - 1 - y) * rowShorts;
            if (kept == stored) {
                texels.get(from, packed, y * rowShorts, rowShorts);
                return;
            }
            short[] row = new short[rowShorts];
            texels.get(from, row);
            for (int x = 0; x < aovSize.width(); x++) {
                for (int part = 0; part < kept; part++) {
                    packed[(y * aovSize.width() + x) * kept + part] = row[x * stored + part];
                }
            }
        });
        unmap(copy);
        return packed;
    }

    /** Copies one row of the image as RGB, straight from the mapped buffer, whose rows are RGBA and start at the bottom. */
    private void packRow(ByteBuffer rgba, ByteBuffer rgb, int y) {
        int from = (size.height() - 1 - y) * size.width() * RGBA;
        int to = y * size.width() * Frame.CHANNELS;
        int last = size.width() - 1;
        // Each pixel's alpha is overwritten by the next pixel.
        for (int x = 0; x < last; x++) {
            rgb.putInt(to + x * Frame.CHANNELS, rgba.getInt(from + x * RGBA));
        }
        rgb.put(to + last * Frame.CHANNELS, rgba, from + last * RGBA, Frame.CHANNELS);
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
