package spindrift.encoder.ffmpeg;

import static org.bytedeco.ffmpeg.global.avcodec.av_packet_alloc;
import static org.bytedeco.ffmpeg.global.avcodec.av_packet_free;
import static org.bytedeco.ffmpeg.global.avcodec.avcodec_alloc_context3;
import static org.bytedeco.ffmpeg.global.avcodec.avcodec_free_context;
import static org.bytedeco.ffmpeg.global.avutil.av_frame_alloc;
import static org.bytedeco.ffmpeg.global.avutil.av_frame_free;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.function.Consumer;
import java.util.function.Function;
import org.bytedeco.ffmpeg.avcodec.AVCodec;
import org.bytedeco.ffmpeg.avcodec.AVCodecContext;
import org.bytedeco.ffmpeg.avcodec.AVPacket;
import org.bytedeco.ffmpeg.avutil.AVFrame;
import org.bytedeco.javacpp.Pointer;
import org.jspecify.annotations.Nullable;
import spindrift.core.error.MachineException;

/** Owns native handles, and frees them in reverse order. */
public final class Handles implements AutoCloseable {
    private final Deque<Runnable> releases = new ArrayDeque<>();

    public Handles() {
        Ffmpeg.load();
    }

    public <T extends Pointer> T own(@Nullable T handle, Consumer<T> free) {
        if (handle == null || handle.isNull()) {
            throw new MachineException("FFmpeg ran out of memory. Use a smaller size.");
        }
        onClose(() -> free.accept(handle));
        return handle;
    }

    public void onClose(Runnable release) {
        releases.push(release);
    }

    public AVFrame frame() {
        return own(av_frame_alloc(), frame -> av_frame_free(frame));
    }

    public AVPacket packet() {
        return own(av_packet_alloc(), packet -> av_packet_free(packet));
    }

    public AVCodecContext context(AVCodec codec) {
        return own(avcodec_alloc_context3(codec), context -> avcodec_free_context(context));
    }

    /** Builds an object that takes ownership of these handles, and frees them if the builder throws. */
    public <T> T buildOrClose(Function<Handles, T> builder) {
        try {
            return builder.apply(this);
        } catch (RuntimeException | Error e) {
            close();
            throw e;
        }
    }

    @Override
    public void close() {
        while (!releases.isEmpty()) {
            releases.pop().run();
        }
    }
}
