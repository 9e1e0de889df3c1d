package spindrift.farm.local;

import java.util.Iterator;
import java.util.Optional;
import spindrift.encoder.output.OutputPattern;
import spindrift.encoder.video.VideoSettings;
import spindrift.encoder.video.VideoSink;
import spindrift.encoder.video.VideoSound;
import spindrift.engine.frame.Frame;
import spindrift.engine.frame.FrameSink;
import spindrift.engine.time.FrameRate;
import spindrift.farm.job.Reel;
import spindrift.farm.job.RenderJob;

/** One video output, which is a file for each shot if its name has {@code {shot}}. Each is published as it ends. */
final class VideoFiles implements FrameSink {
    private final RenderJob job;
    private final Iterator<Reel> reels;
    private Reel reel;
    private VideoSink video;

    /** Opens the first file now, so that an encoder's fault shows before any rendering. */
    VideoFiles(RenderJob job, OutputPattern output) {
        this.job = job;
        reels = job.reels(output).iterator();
        reel = reels.next();
        video = open(job, reel);
    }

    private static VideoSink open(RenderJob job, Reel reel) {
        Optional<VideoSound> sound = job.audio() ? Optional.of(VideoSound.from(reel::sound)) : Optional.empty();
        FrameRate rate = job.selection().timeline().film().rate();
        return VideoSink.open(reel.file(), new VideoSettings(job.settings().size(), rate, sound));
    }

    @Override
    public void accept(long frameNumber, Frame frame) {
        if (frameNumber > reel.last()) {
            video.finish();
            video.close();
            reel = reels.next();
            video = open(job, reel);
        }
        video.accept(frameNumber, frame);
    }

    @Override
    public void finish() {
        video.finish();
    }

    @Override
    public void close() {
        video.close();
    }
}
