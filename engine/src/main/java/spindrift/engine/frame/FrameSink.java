package spindrift.engine.frame;

import java.util.function.BiConsumer;

/** Somewhere that frames go, in playing order. */
public interface FrameSink extends AutoCloseable {
    void accept(long frameNumber, Frame frame);

    /** Publishes the result. Call it once, after the last frame. */
    void finish();

    /** Frees resources, and discards whatever was not published. */
    @Override
    void close();

    /** One that has nothing to publish or free. */
    static FrameSink of(BiConsumer<Long, Frame> taker) {
        return new FrameSink() {
            @Override
            public void accept(long frameNumber, Frame frame) {
                taker.accept(frameNumber, frame);
            }

            @Override
            public void finish() {}

            @Override
            public void close() {}
        };
    }
}
