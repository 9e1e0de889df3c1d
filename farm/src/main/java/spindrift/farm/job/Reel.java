package spindrift.farm.job;

import java.nio.file.Path;
import java.util.stream.LongStream;
import spindrift.engine.sound.SoundSource;
import spindrift.world.sound.Excerpt;

/**
 * The frames of a selection that go to one video or sound file.
 *
 * @param first the film's number for the first of them
 * @param last and for the last
 */
public record Reel(Path file, Selection selection, long first, long last) {
    public LongStream frames() {
        return LongStream.rangeClosed(first, last).filter(selection::contains);
    }

    /** A new source, exactly as long as the frames. */
    public SoundSource sound() {
        return new Excerpt(selection.timeline(), frames());
    }
}
