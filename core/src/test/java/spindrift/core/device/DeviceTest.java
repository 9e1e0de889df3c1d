package spindrift.core.device;

import static org.assertj.core.api.Assertions.assertThatNoException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;
import spindrift.core.error.BadInputException;
import spindrift.core.frame.FrameSize;

class DeviceTest {
    /** llvmpipe holds every size that a script may ask for, so only a smaller device can show this. */
    @Test
    void refusesAFramePastItsLongestSide() {
        Device small = new Device(0, "Small", "1", false, 4096);

        assertThatNoException().isThrownBy(() -> small.requireRoomFor(new FrameSize(4096, 4096)));
        assertThatThrownBy(() -> small.requireRoomFor(new FrameSize(7680, 4320)))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining("Small cannot render 7680x4320")
                .hasMessageContaining("4096 pixels");
        assertThatThrownBy(() -> small.requireRoomFor(new FrameSize(100, 4097))).isInstanceOf(BadInputException.class);
    }
}
