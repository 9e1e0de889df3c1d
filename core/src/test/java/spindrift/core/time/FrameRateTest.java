package spindrift.core.time;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.Chars;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.LongRange;
import net.jqwik.api.constraints.NumericChars;
import net.jqwik.api.constraints.StringLength;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import spindrift.core.error.BadInputException;

class FrameRateTest {
    @ParameterizedTest
    @CsvSource({
        "29.97, 30000/1001",
        "29.970, 30000/1001",
        "23.976, 24000/1001",
        "23.98, 24000/1001",
        "59.94, 60000/1001",
        "30.0, 30",
        "29.9, 299/10",
        "50/2, 25"
    })
    void readsRatesAsPeopleWriteThem(String text, String exact) {
        assertThat(FrameRate.parse(text)).hasToString(exact);
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "0", "-30", "30/0", "29,97", "1001", "NaN", "99999999999"})
    void refusesTextThatIsNotARate(String text) {
        assertThatThrownBy(() -> FrameRate.parse(text))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining("29.97");
    }

    @Property(seed = "1", tries = 3000)
    void anyTextIsRefusedOrIsARateThatPrintsAndReadsBack(
            @ForAll @NumericChars @Chars({'.', '/'}) @StringLength(max = 7) String text) {
        FrameRate rate;
        try {
            rate = FrameRate.parse(text);
        } catch (BadInputException refusal) {
            assertThat(refusal).hasMessageContaining("'" + text + "'");
            return;
        }
        assertThat(rate.perSecond()).isBetween(1.0, 1000.0);
        assertThat(FrameRate.parse(rate.toString())).isEqualTo(rate);
    }

    @Property(seed = "2")
    void aFramesTimeRoundsBackToThatFrame(
            @ForAll @IntRange(min = 2, max = 1000) int nominal,
            @ForAll boolean ntsc,
            @ForAll @LongRange(max = 10_000_000) long frame) {
        FrameRate rate = new FrameRate(nominal * 1000, ntsc ? 1001 : 1000);
        assertThat(rate.nearestFrame(rate.secondsAt(frame))).isEqualTo(frame);
        assertThat(rate.nearestFrame(rate.timeAt(frame).seconds())).isEqualTo(frame);
    }

    @Property(seed = "3")
    void timesAtTheUsualRatesAddExactly(
            @ForAll @IntRange(min = -999_999, max = 999_999) int first, @ForAll @IntRange(max = 999_999) int second) {
        for (String text : List.of("23.976", "24", "25", "29.97", "30", "59.94", "60")) {
            FrameRate rate = FrameRate.parse(text);
            assertThat(rate.timeAt(first).plus(rate.timeAt(second))).isEqualTo(rate.timeAt(first + second));
        }
    }

    @Test
    void thirtyNtscFramesLastExactly1001Milliseconds() {
        assertThat(FrameRate.parse("29.97").timeAt(30)).isEqualTo(Time.ofFraction(1001, 1000));
    }
}
