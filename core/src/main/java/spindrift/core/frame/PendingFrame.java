package spindrift.core.frame;

/** A frame that the device may still be drawing or copying. */
public interface PendingFrame {
    /** Waits for the pixels. Call it once, on the thread that submitted the frame. */
    Frame await();
}
