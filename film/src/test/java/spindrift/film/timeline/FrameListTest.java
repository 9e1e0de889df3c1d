package spindrift.film.timeline;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.stream.LongStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.CharRange;
import net.jqwik.api.constraints.Chars;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.Size;
import net.jqwik.api.constraints.StringLength;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import spindrift.core.error.BadInputException;

class FrameListTest {
    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {"5 | 5", "1-4,99 | 1 2 3 4 99", "0-25x10 | 0 10 20", "7, 2 - 3,3 | 2 3 7", "0008-0009 | 8 9"})
    void readsEachForm(String text, String frames) {
        assertThat(FrameList.parse(text).stream().mapToObj(Long::toString)).containsExactly(frames.split(" "));
    }

    @ParameterizedTest
    @ValueSource(strings = {"5", "0-99", "1-4,99", "0-90x10", "2,7-9", "3,8"})
    void writesFramesAsTheyWouldBeTyped(String text) {
        assertThat(FrameList.of(FrameList.parse(text).stream())).hasToString(text);
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "-1", "1,", "9-3", "0-9x0", "5x2", "1.5", "1..5", "99999999999999999999"})
    void refusesTheRest(String text) {
        assertThatThrownBy(() -> FrameList.parse(text)).isInstanceOf(BadInputException.class);
    }

    @Property(seed = "1")
    void overlappingRangesGiveTheirUnion(@ForAll @Size(9) List<@IntRange(max = 30) Integer> numbers) {
        SortedSet<Long> expected = new TreeSet<>();
        List<String> parts = new ArrayList<>();
        for (int i = 0; i < 9; i += 3) {
            int last = numbers.get(i) + numbers.get(i + 1);
            int step = 1 + numbers.get(i + 2);
            parts.add(numbers.get(i) + "-" + last + "x" + step);
            for (long frame = numbers.get(i); frame <= last; frame += step) {
                expected.add(frame);
            }
        }
        FrameList list = FrameList.parse(String.join(",", parts));
        assertThat(list.stream().boxed().toList()).isEqualTo(List.copyOf(expected));
        assertThat(LongStream.range(-3, 70).filter(list::contains).boxed().toList())
                .isEqualTo(List.copyOf(expected));
        assertThat(list.last()).isEqualTo(expected.last());
        assertThat(FrameList.parse(FrameList.of(list.stream()).toString()).stream()
                        .boxed()
                        .toList())
                .isEqualTo(List.copyOf(expected));
    }

    @Property(seed = "2")
    void anyTextIsAListOrBadInput(
            @ForAll @CharRange(from = '0', to = '9') @Chars({',', '-', 'x', ' '}) @StringLength(max = 24) String text) {
        try {
            assertThat(FrameList.parse(text).stream().findFirst()).isPresent();
        } catch (BadInputException e) {
            assertThat(e).message().endsWith(".");
        }
    }
}
