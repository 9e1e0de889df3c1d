package spindrift.farm.local;

import java.nio.file.Path;
import java.util.function.LongFunction;
import spindrift.encoder.video.VideoSettings;
import spindrift.encoder.video.VideoSink;
import spindrift.engine.frame.Frame;
import spindrift.engine.frame.FrameSink;

/** One video output, which is a file for each shot if its name has {@code {shot}}. Each is published as it ends. */
final class VideoFiles implements FrameSink {
    private final LongFunction<Path> fileOfFrame;
    private final VideoSettings settings;
    private Path file;
    private VideoSink video;

    /** Opens the first file now, so that an encoder's fault shows before any rendering. */
    VideoFiles(LongFunction<Path> fileOfFrame, long firstFrame, VideoSettings settings) {
        this.fileOfFrame = fileOfFrame;
        this.settings = settings;
        file = fileOfFrame.apply(firstFrame);
        video = VideoSink.open(file, settings);
    }

    @Override
    public void accept(long frameNumber, Frame frame) {
        Path wanted = fileOfFrame.apply(frameNumber);
        if (!wanted.equals(file)) {
            video.finish();
            video.close();
            file = wanted;
            video = VideoSink.open(file, settings);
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
