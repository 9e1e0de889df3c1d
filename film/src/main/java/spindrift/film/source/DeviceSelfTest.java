package spindrift.film.source;

import java.util.Arrays;
import spindrift.core.error.MachineException;
import spindrift.core.frame.Frame;
import spindrift.core.frame.FrameSize;
import spindrift.core.frame.Quality;
import spindrift.core.frame.RenderSettings;

/** Tests a device by drawing a small, simple frame. */
public final class DeviceSelfTest {
    public static final FrameSize SIZE = new FrameSize(64, 36);

    private DeviceSelfTest() {}

    /** Draws the test frame, and throws {@link MachineException} if it is black or has non-finite pixels. */
    public static void draw(FrameRenderer renderer) {
        FrameSourceType type = FrameSources.all().get(0);
        Frame frame = renderer.submit(
                        type.open(type.selfTestFilm()).stateAt(0), RenderSettings.of(SIZE, Quality.STANDARD))
                .await();
        if (frame.firstNonFinite().isPresent() || Arrays.equals(frame.rgb(), new byte[frame.rgb().length])) {
            throw new MachineException(
                    renderer.device().renderer() + " drew a broken frame. Try a newer driver, or --device software.");
        }
    }
}
