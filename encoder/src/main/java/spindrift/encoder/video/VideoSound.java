package spindrift.encoder.video;

import java.nio.file.Path;
import java.util.function.Supplier;
import spindrift.encoder.ffmpeg.Handles;
import spindrift.engine.sound.SoundSource;

/** Where a video's sound comes from. */
@FunctionalInterface
public interface VideoSound {
    /** Whatever it opens belongs to {@code handles}. */
    SoundSource open(Handles handles);

    /** Any file that FFmpeg can decode. */
    static VideoSound ofFile(Path file) {
        return handles -> new SoundReader(handles, file);
    }

    /** Each video gets a source of its own. */
    static VideoSound from(Supplier<SoundSource> sources) {
        return handles -> sources.get();
    }
}
