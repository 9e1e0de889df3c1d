package spindrift.encoder.video;

import java.nio.file.Path;
import java.util.function.Supplier;
import spindrift.core.sound.SoundSource;
import spindrift.encoder.ffmpeg.Handles;

/** A factory for the sound source of a video. */
@FunctionalInterface
public interface VideoSound {
    /** Opens the source. Any native resources belong to {@code handles}. */
    SoundSource open(Handles handles);

    /** Returns the sound of any file that FFmpeg can decode. */
    static VideoSound ofFile(Path file) {
        return handles -> new SoundReader(handles, file);
    }

    /** Returns a sound that takes a new source from the supplier for each video. */
    static VideoSound from(Supplier<SoundSource> sources) {
        return handles -> sources.get();
    }
}
