package spindrift.core.time;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TimecodeTest {
    /** Counts as SMPTE ST 12 words it: one frame after another, leaving out the dropped numbers. */
    @ParameterizedTest
    @CsvSource({"29.97, 30, 2", "59.94, 60, 4", "23.976, 24, 0", "25, 25, 0", "12.5, 13, 0"})
    void agreesWithACounter(String fps, int nominal, int dropped) {
        FrameRate rate = FrameRate.parse(fps);
        long frame = 0;
        for (int second = 0; second < 21 * 60; second++) {
            int first = second % 60 == 0 && second % 600 != 0 ? dropped : 0;
            for (int number = first; number < nominal; number++, frame++) {
                if (number == first || number == nominal - 1) {
                    assertThat(Timecode.of(frame, rate))
                            .isEqualTo("00:%02d:%02d%s%02d"
                                    .formatted(second / 60, second % 60, dropped > 0 ? ";" : ":", number));
                }
            }
        }
    }

    @Test
    void anHourOfDropFrameIs107892FramesAndADayWraps() {
        FrameRate rate = FrameRate.parse("29.97");

        assertThat(Timecode.of(107_892, rate)).isEqualTo("01:00:00;00");
        assertThat(Timecode.of(24 * 107_892, rate)).isEqualTo("00:00:00;00");
        assertThat(Timecode.of(-1, rate)).isEqualTo("23:59:59;29");
    }
}
