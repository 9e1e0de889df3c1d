package spindrift.farm.job;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.LongStream;
import spindrift.encoder.output.OutputPattern;
import spindrift.encoder.output.VideoFormat;
import spindrift.engine.sound.SoundSource;

/** The frames of a selection that go to one of an output's files. */
public record Reel(OutputPattern output, Path file, Selection selection, Chunk span) {
    public LongStream frames() {
        return span.frames(selection);
    }

    public List<Chunk> segments() {
        return span.segments(selection);
    }

    /** The same, with those of each shot together. */
    public List<List<Chunk>> segmentsByShot() {
        Map<String, List<Chunk>> shots = new LinkedHashMap<>();
        for (Chunk segment : segments()) {
            String shot = selection.timeline().locate(segment.first()).shot().name();
            shots.computeIfAbsent(shot, name -> new ArrayList<>()).add(segment);
        }
        return List.copyOf(shots.values());
    }

    /** Of a reel that is a video. */
    public VideoFormat video() {
        return output.video().orElseThrow();
    }

    /** A new source, exactly as long as the frames. */
    public SoundSource sound() {
        return Soundtrack.of(selection.source(), frames());
    }
}
