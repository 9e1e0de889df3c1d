package spindrift.farm.render;

import static java.nio.file.StandardOpenOption.CREATE_NEW;
import static java.nio.file.StandardOpenOption.DELETE_ON_CLOSE;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.WRITE;

import com.google.common.io.ByteStreams;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.channels.Channels;
import java.nio.channels.ClosedByInterruptException;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.CancellationException;
import java.util.function.BiConsumer;
import spindrift.core.file.FileFaults;
import spindrift.core.file.PartialFile;
import spindrift.core.frame.Aov;
import spindrift.core.frame.Frame;
import spindrift.core.frame.FrameSize;

/** Frames that wait on disk for their encoder. The file has no name once it is open, so even a kill leaves nothing. */
final class FrameSpool implements AutoCloseable {
    /** The pixels are moved in blocks of this many bytes, since a channel copies each block to native memory. */
    private static final int BLOCK_BYTES = 1 << 20;

    private record Spooled(long number, FrameSize size, List<Aov> aovs) {}

    private final Path file;
    private final FileChannel channel;
    private final List<Spooled> frames = new ArrayList<>();
    private final ByteBuffer block = ByteBuffer.allocate(BLOCK_BYTES).order(ByteOrder.nativeOrder());

    /** Opens a spool in the folder of the file that it will become. */
    FrameSpool(Path beside) {
        PartialFile.prepare(beside);
        file = beside.resolveSibling("." + UUID.randomUUID() + ".spool");
        try {
            channel = FileChannel.open(file, CREATE_NEW, READ, WRITE, DELETE_ON_CLOSE);
        } catch (IOException e) {
            throw FileFaults.writing(file, e);
        }
    }

    /** Stores a frame's colour, and those of some AOVs that it has. */
    void add(long number, Frame frame, List<Aov> wanted) {
        List<Aov> aovs =
                wanted.stream().filter(aov -> frame.aov(aov).isPresent()).toList();
        FileFaults.write(file, () -> {
            OutputStream out = Channels.newOutputStream(channel);
            for (int at = 0; at < frame.rgb().length; at += BLOCK_BYTES) {
                out.write(frame.rgb(), at, Math.min(BLOCK_BYTES, frame.rgb().length - at));
            }
            for (Aov aov : aovs) {
                short[] values = frame.aov(aov).orElseThrow();
                for (int at = 0; at < values.length; at += BLOCK_BYTES / Short.BYTES) {
                    int count = Math.min(BLOCK_BYTES / Short.BYTES, values.length - at);
                    block.asShortBuffer().put(values, at, count);
                    out.write(block.array(), 0, count * Short.BYTES);
                }
            }
        });
        frames.add(new Spooled(number, frame.size(), aovs));
    }

    /** Reads the frames back, in order. */
    void replay(BiConsumer<Long, Frame> receiver) {
        try {
            InputStream in = Channels.newInputStream(channel.position(0));
            for (Spooled frame : frames) {
                receiver.accept(frame.number, read(in, frame));
            }
        } catch (ClosedByInterruptException e) {
            throw new CancellationException();
        } catch (IOException e) {
            throw FileFaults.diskFault("Cannot read back " + file + ".", e);
        }
    }

    private Frame read(InputStream in, Spooled frame) throws IOException {
        byte[] rgb = new byte[frame.size.pixels() * Frame.CHANNELS];
        for (int at = 0; at < rgb.length; at += BLOCK_BYTES) {
            ByteStreams.readFully(in, rgb, at, Math.min(BLOCK_BYTES, rgb.length - at));
        }
        Map<Aov, short[]> aovs = new EnumMap<>(Aov.class);
        for (Aov aov : frame.aovs) {
            short[] values = new short[aov.size(frame.size).pixels() * aov.shortsPerPixel()];
            for (int at = 0; at < values.length; at += BLOCK_BYTES / Short.BYTES) {
                int count = Math.min(BLOCK_BYTES / Short.BYTES, values.length - at);
                ByteStreams.readFully(in, block.array(), 0, count * Short.BYTES);
                block.asShortBuffer().get(values, at, count);
            }
            aovs.put(aov, values);
        }
        return new Frame(frame.size, rgb, null, aovs);
    }

    @Override
    public void close() {
        FileFaults.write(file, channel::close);
    }
}
