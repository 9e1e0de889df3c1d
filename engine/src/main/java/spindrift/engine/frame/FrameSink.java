package spindrift.engine.frame;

/** Somewhere that frames go, in playing order. */
public interface FrameSink extends AutoCloseable {
    void accept(long frameNumber, Frame frame);

    /** Publishes the result. Call it once, after the last frame. */
    void finish();

    /** Frees resources, and discards whatever was not published. */
    @Override
    void close();
}
