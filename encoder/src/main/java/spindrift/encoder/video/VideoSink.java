package spindrift.encoder.video;

import java.nio.file.Path;
import spindrift.core.error.BadInputException;
import spindrift.core.frame.Frame;
import spindrift.core.frame.FrameSink;
import spindrift.encoder.ffmpeg.Handles;

/** Encodes frames to one video file, which replaces any older one only when it is complete. */
public final class VideoSink implements FrameSink {
    private final Handles handles;
    private final VideoSettings settings;
    private final Muxer muxer;
    private final PictureEncoder pictures;
    private final Muxer.EncodedStream track;

    private VideoSink(Handles handles, Path destination, VideoSettings settings, int cores) {
        this.handles = handles;
        this.settings = settings;
        muxer = new Muxer(handles, destination, settings);
        pictures = new PictureEncoder(handles, settings, cores);
        track = muxer.add(pictures.context());
        muxer.start();
    }

    public static VideoSink open(Path destination, VideoSettings settings) {
        return open(destination, settings, Runtime.getRuntime().availableProcessors());
    }

    /** Opens a sink for a number of cores, which changes only its speed. */
    static VideoSink open(Path destination, VideoSettings settings, int cores) {
        return new Handles().buildOrClose(handles -> new VideoSink(handles, destination, settings, cores));
    }

    /** Appends a frame to the video, whatever its number. */
    @Override
    public void accept(long frameNumber, Frame frame) {
        if (!frame.size().equals(settings.size())) {
            throw new BadInputException("Frame " + frameNumber + " is " + frame.size() + ", and the video is "
                    + settings.size() + ". Make every frame the same size.");
        }
        track.encode(pictures.pictureOf(muxer.frameCount(), frame));
        muxer.endFrame();
    }

    @Override
    public void finish() {
        end();
        muxer.declareLevel();
        muxer.file().publish();
    }

    /** Publishes a segment with a checksum trailer. It keeps the encoder's level, so that all segments' headers match. */
    public void finish(String note) {
        end();
        muxer.publish(note);
    }

    /** Finishes the video and returns its hidden file, which exists until this sink is closed. */
    public Path finishUnpublished() {
        end();
        return muxer.file().path();
    }

    private void end() {
        if (muxer.frameCount() == 0) {
            throw new IllegalStateException("A video needs a frame");
        }
        track.encode(null);
        muxer.finish();
    }

    @Override
    public void close() {
        handles.close();
    }
}
