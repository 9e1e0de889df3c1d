package spindrift.core.frame;

import java.util.function.BiConsumer;

/** A destination for frames, which arrive in playback order. */
public interface FrameSink extends AutoCloseable {
    void accept(long frameNumber, Frame frame);

    /** Publishes the result. Call it once, after the last frame. */
    void finish();

    /** Frees resources, and discards whatever was not published. */
    @Override
    void close();

    /** Returns a sink that calls a consumer, and has nothing to publish or free. */
    static FrameSink of(BiConsumer<Long, Frame> consumer) {
        return new FrameSink() {
            @Override
            public void accept(long frameNumber, Frame frame) {
                consumer.accept(frameNumber, frame);
            }

            @Override
            public void finish() {}

            @Override
            public void close() {}
        };
    }
}
