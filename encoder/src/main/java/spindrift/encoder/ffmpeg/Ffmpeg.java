package spindrift.encoder.ffmpeg;

import static org.bytedeco.ffmpeg.global.avutil.AV_LOG_QUIET;
import static org.bytedeco.ffmpeg.global.avutil.av_log_set_level;
import static org.bytedeco.ffmpeg.global.avutil.av_strerror;
import static org.bytedeco.ffmpeg.global.avutil.av_version_info;

import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import org.bytedeco.ffmpeg.global.avformat;
import org.bytedeco.javacpp.BytePointer;
import org.bytedeco.javacpp.Loader;
import spindrift.engine.error.MachineException;

/** The native libraries. */
public final class Ffmpeg {
    private static final int MAX_MESSAGE_BYTES = 256;
    private static boolean loaded;

    private Ffmpeg() {}

    /** Call it before any binding. The first call on a machine unpacks the libraries. */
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

    /** Passes on a result that is not an error. For calls that nothing in the user's input can make fail. */
    public static int check(int result, String action) {
        if (result < 0) {
            throw new MachineException(
                    "FFmpeg could not " + action + ": " + describe(result) + ". Run 'spindrift doctor' to check it.");
        }
        return result;
    }

    public static String describe(int error) {
        byte[] text = new byte[MAX_MESSAGE_BYTES];
        av_strerror(error, text, text.length);
        return new String(text, StandardCharsets.UTF_8).trim();
    }

    /** Without the scheme, FFmpeg would take a name with a colon for another protocol. */
    public static BytePointer url(Path file) {
        return new BytePointer("file:" + file.toAbsolutePath(), StandardCharsets.UTF_8);
    }
}
