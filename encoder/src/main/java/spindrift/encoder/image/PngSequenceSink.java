package spindrift.encoder.image;

import java.nio.file.Path;
import java.util.function.LongFunction;
import spindrift.engine.frame.Frame;
import spindrift.engine.frame.FrameSink;

/** Publishes each frame as a PNG file as it comes, so a run that stops keeps the frames that it finished. */
public final class PngSequenceSink implements FrameSink {
    private final LongFunction<Path> fileOfFrame;

    public PngSequenceSink(LongFunction<Path> fileOfFrame) {
        this.fileOfFrame = fileOfFrame;
    }

    @Override
    public void accept(long frameNumber, Frame frame) {
        PngWriter.write(fileOfFrame.apply(frameNumber), frame);
    }

    @Override
    public void finish() {}

    @Override
    public void close() {}
}
