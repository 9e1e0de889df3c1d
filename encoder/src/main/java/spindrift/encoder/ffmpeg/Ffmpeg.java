package spindrift.encoder.ffmpeg;

import static org.bytedeco.ffmpeg.global.avutil.AVERROR_EOF;
import static org.bytedeco.ffmpeg.global.avutil.AV_LOG_QUIET;
import static org.bytedeco.ffmpeg.global.avutil.av_log_set_level;
import static org.bytedeco.ffmpeg.global.avutil.av_strerror;
import static org.bytedeco.ffmpeg.global.avutil.av_version_info;
import static org.bytedeco.ffmpeg.presets.avutil.AVERROR_EAGAIN;

import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import org.bytedeco.ffmpeg.global.avformat;
import org.bytedeco.javacpp.BytePointer;
import org.bytedeco.javacpp.Loader;
import spindrift.core.error.MachineException;

/** Loads FFmpeg's native libraries, and converts their error codes. */
public final class Ffmpeg {
    private static final int MAX_MESSAGE_BYTES = 256;
    private static boolean loaded;

    private Ffmpeg() {}

    /** Loads the libraries, which must precede any use of the bindings. The first call on a machine unpacks them. */
    public static synchronized void load() {
        if (loaded) {
            return;
        }
        try {
            SystemLibraries.load();
            Loader.load(avformat.class);
            av_log_set_level(AV_LOG_QUIET);
            loaded = true;
        } catch (LinkageError e) {
            throw new MachineException(
                    "FFmpeg's libraries would not load (" + e.getMessage() + "). They need x86-64 Linux, and room in"
                            + " ~/.javacpp on a disk that allows programs to run.",
                    e);
        }
    }

    public static String version() {
        load();
        return av_version_info().getString();
    }

    /** Returns a result, or throws if it is an error code. For calls that the user's input cannot make fail. */
    public static int check(int result, String action) {
        if (result < 0) {
            throw new MachineException(
                    "FFmpeg could not " + action + ": " + describe(result) + ". Run 'spindrift doctor' to check it.");
        }
        return result;
    }

    /** Returns whether a call gave output, or false if it needs more input or has ended. Throws any other error. */
    static boolean received(int result, String action) {
        return result != AVERROR_EAGAIN() && result != AVERROR_EOF && check(result, action) >= 0;
    }

    public static String describe(int error) {
        byte[] text = new byte[MAX_MESSAGE_BYTES];
        av_strerror(error, text, text.length);
        return new String(text, StandardCharsets.UTF_8).trim();
    }

    /** Returns a file's URL. Without the scheme, FFmpeg would take a name with a colon for another protocol. */
    public static BytePointer url(Path file) {
        return new BytePointer("file:" + file.toAbsolutePath(), StandardCharsets.UTF_8);
    }
}
