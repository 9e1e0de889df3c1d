package spindrift.farm.job;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.LongStream;
import spindrift.engine.sound.SoundSource;

/** The frames of a selection that go to one video or sound file. */
public record Reel(Path file, Selection selection, Chunk span) {
    public LongStream frames() {
        return span.frames(selection);
    }

    public List<Chunk> segments() {
        return span.segments(selection);
    }

    /** A new source, exactly as long as the frames. */
    public SoundSource sound() {
        return Soundtrack.of(selection.timeline(), frames());
    }
}
