package spindrift.script.value;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.LocalTime;
import java.util.List;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.Chars;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.LowerChars;
import net.jqwik.api.constraints.NumericChars;
import net.jqwik.api.constraints.StringLength;
import spindrift.core.error.BadInputException;
import spindrift.core.script.Spelling;
import spindrift.core.time.FrameRate;
import spindrift.core.time.Time;

class ScriptValuesTest {
    @Property(seed = "1")
    void aTimeOfDayAgreesWithTheJdk(@ForAll @IntRange(max = 86_399_999) int millis) {
        String text = LocalTime.ofNanoOfDay(millis * 1_000_000L).toString();
        assertThat(ScriptValues.timeOfDay(text).flicks()).isEqualTo(millis * (Time.FLICKS_PER_SECOND / 1000));
    }

    @Property(seed = "2")
    void anyTextIsATimeWithinADayOrIsRefused(
            @ForAll @NumericChars @Chars({':', '.', '-'}) @StringLength(max = 8) String text) {
        try {
            assertThat(ScriptValues.timeOfDay(text).seconds()).isBetween(0.0, 86_400.0);
        } catch (BadInputException refusal) {
            assertThat(refusal).hasMessageContaining("'" + text + "'");
        }
    }

    @Property(seed = "3")
    void aCountOfFramesIsThatManyFrames(
            @ForAll @IntRange(max = 1_000_000) int count,
            @ForAll @IntRange(min = 2, max = 120) int nominal,
            @ForAll boolean ntsc) {
        FrameRate rate = new FrameRate(nominal * 1000, ntsc ? 1001 : 1000);
        Time time = ScriptValues.time("A time", Quantity.of(count, Unit.FRAMES, () -> rate));
        assertThat(rate.nearestFrame(time.seconds())).isEqualTo(count);
    }

    @Property(seed = "4")
    void aWordWithOneLetterWrongIsFound(
            @ForAll @IntRange(max = 4) int which,
            @ForAll @IntRange(max = 3) int place,
            @ForAll @LowerChars @StringLength(max = 1) String letter) {
        List<String> words = List.of("weather", "camera", "duration", "golden", "time");
        String word = words.get(which);
        assertThat(Spelling.nearest(word.substring(0, place) + letter + word.substring(place + 1), words))
                .hasValue(word);
    }

    @Example
    void nothingIsSuggestedForAWordLikeNoOther() {
        assertThat(Spelling.suggestion("xyzzy", List.of("weather", "time"))).isEmpty();
    }
}
