package spindrift.farm.piece;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.SortedMap;
import java.util.concurrent.atomic.AtomicLong;
import spindrift.encoder.file.Seal;
import spindrift.encoder.output.VideoFormat;
import spindrift.encoder.video.Encoding;
import spindrift.encoder.video.VideoSound;
import spindrift.encoder.wav.WavWriter;
import spindrift.engine.error.Cancellation;
import spindrift.engine.error.MachineException;
import spindrift.engine.sound.Samples;
import spindrift.engine.time.FrameRate;
import spindrift.farm.job.Chunk;
import spindrift.farm.job.Reel;
import spindrift.farm.job.RenderJob;

/** Writes a job's video and sound files once its artifacts are finished. An interrupt leaves no unfinished file. */
public record Assembly(RenderJob job, Keys keys, Shelf shelf, SortedMap<Long, Finished> frames) {
    /** Joins a clip's segments into a video. {@code progress} runs once for each frame. */
    public void writeVideo(Reel reel, Path file, Runnable progress) {
        VideoFormat format = reel.video();
        Optional<VideoSound> sound = job.audio() ? Optional.of(VideoSound.from(reel::sound)) : Optional.empty();
        List<List<Path>> shots = new ArrayList<>();
        for (List<Chunk> shot : reel.segmentsByShot()) {
            shots.add(shot.stream()
                    .map(segment -> whole(segment, format.encoding()))
                    .toList());
        }
        List<Pixels> pixels = frames.subMap(reel.span().first(), reel.span().last() + 1).values().stream()
                .map(Finished::pixels)
                .toList();
        String note = Label.of(keys.video(reel), pixels).note();
        format.join(file, job.segments(format.encoding()).with(sound), shots, pixels.size(), note, () -> {
            Cancellation.check();
            progress.run();
        });
    }

    private Path whole(Chunk segment, Encoding encoding) {
        Cancellation.check();
        String fingerprint = keys.segment(segment, encoding);
        Path file = shelf.segment(fingerprint);
        if (Label.current(Seal.MP4, file, fingerprint).isEmpty()) {
            throw new MachineException("The video of frames " + segment + " was lost or damaged while the job ran ("
                    + file + "). Run the job again, which renders only those.");
        }
        return file;
    }

    /** Writes a clip's WAV file, which needs no artifacts. {@code progress} runs once for each frame's samples. */
    public static void writeSound(Reel reel, Path file, Runnable progress) {
        FrameRate rate = reel.selection().timeline().film().rate();
        AtomicLong written = new AtomicLong();
        WavWriter.write(file, reel.sound(), Samples.in(reel.frames().count(), rate), samples -> {
            Cancellation.check();
            while (Samples.in(written.get() + 1, rate) <= samples) {
                written.incrementAndGet();
                progress.run();
            }
        });
    }
}
