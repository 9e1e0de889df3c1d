package spindrift.encoder.video;

import static org.bytedeco.ffmpeg.global.avutil.AV_OPT_SEARCH_CHILDREN;
import static org.bytedeco.ffmpeg.global.avutil.av_opt_set;

import com.google.common.primitives.Ints;
import org.bytedeco.ffmpeg.avcodec.AVCodecContext;
import spindrift.core.frame.FrameSize;
import spindrift.encoder.ffmpeg.Ffmpeg;

/**
 * Sets how an encoder shares a picture among threads. How the picture is divided depends only on its size, so the bytes
 * do not depend on the number of cores. Threads never work on different frames, which would take far more memory.
 */
final class EncoderThreads {
    /** The height of a slice. A 4K picture has 16. */
    static final int SLICE_ROWS = 135;

    /** With fewer threads, x265 and libvpx take other paths, and give other bytes. */
    private static final int MIN_THREADS = 4;

    /** FFV1's slices form a grid, which may be at most this many to a side. */
    private static final int MAX_FFV1_SLICES_ACROSS = 4;

    private static final int MAX_THREADS = 32;

    private EncoderThreads() {}

    static void applyTo(AVCodecContext encoder, Encoding encoding, FrameSize size, int cores) {
        int slices = Math.max(size.height() / SLICE_ROWS, 1);
        int threads = Ints.constrainToRange(cores, MIN_THREADS, MAX_THREADS);
        encoder.thread_type(AVCodecContext.FF_THREAD_SLICE);
        // x264 makes one slice for each thread.
        encoder.thread_count(encoding.codec() == Codec.H264 ? Math.min(slices, MAX_THREADS) : threads);
        if (encoding.codec() == Codec.FFV1) {
            int across = Math.min(Math.min(size.width(), size.height()) / (2 * SLICE_ROWS), MAX_FFV1_SLICES_ACROSS);
            // With 0, FFmpeg chooses a 2 by 2 grid, or less if the picture is too small for that.
            encoder.slices(across > 2 ? across * across : 0);
        }
        if (encoding.codec() == Codec.HEVC && encoding.hardware() == Hardware.NONE) {
            Ffmpeg.check(
                    av_opt_set(
                            encoder, "x265-params", EncoderOptions.X265 + ":pools=" + threads, AV_OPT_SEARCH_CHILDREN),
                    "set x265's threads");
        }
    }
}
