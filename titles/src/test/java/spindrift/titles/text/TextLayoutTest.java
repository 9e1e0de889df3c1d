package spindrift.titles.text;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import spindrift.core.error.BadInputException;
import spindrift.core.text.Align;
import spindrift.core.text.BundledFont;

class TextLayoutTest {
    private static final Font SANS = Font.of(BundledFont.SANS);

    private static double width(String text) {
        return TextLayout.of(text, SANS).widthEm();
    }

    private static byte[] pixels(String text) {
        return TextLayout.of(text, SANS).mask(40, 0, 0).coverage();
    }

    private static long ink(CoverageMask mask) {
        return IntStream.range(0, mask.coverage().length)
                .mapToLong(i -> mask.coverage()[i] & 0xFF)
                .sum();
    }

    /** DejaVu Sans's I is a rectangle of 202 by 1493 units, 201 from its origin, in an em of 2048. */
    @ParameterizedTest
    @ValueSource(doubles = {13.5, 64, 700})
    void coverageIsTheOutlinesAreaAtAnySize(double sizePx) {
        CoverageMask mask = TextLayout.of("I", SANS).mask(sizePx, 10.25, 20);
        double unit = sizePx / 2048;

        assertThat(ink(mask) / 255.0 / (202 * unit * 1493 * unit)).isCloseTo(1, within(0.02));
        assertThat(mask.left()).isEqualTo((int) (10.25 + 201 * unit));
        assertThat(mask.top()).isBetween(19, 20);
    }

    @Test
    void pairsAreKernedAndLigaturesFormUnlessTheTextIsTracked() {
        assertThat(width("AV")).isLessThan(width("A") + width("V") - 0.03);
        assertThat(pixels("fi")).isEqualTo(pixels("\ufb01"));
        assertThat(TextLayout.of("fi", SANS, Align.LEFT, 0.5, 1).widthEm())
                .isCloseTo(width("f") + 0.5 + width("i"), within(1e-9));
    }

    @Test
    void marksSitOnTheirLetters() {
        assertThat(pixels("e\u0301")).isEqualTo(pixels("\u00e9"));
        assertThat(width("q\u0307")).isEqualTo(width("q"));
        assertThat(TextLayout.of("q\u0307", SANS, Align.LEFT, 1, 1).widthEm()).isEqualTo(width("q"));
    }

    @Test
    void rightToLeftTextIsReorderedAndArabicJoins() {
        // U+202D forces left to right, so these spell out what must be seen.
        assertThat(pixels("a \u05d0\u05d1 12 \u05d2"))
                .isEqualTo(pixels("\u202da \u05d2 12 \u05d1\u05d0"))
                .isNotEqualTo(pixels("\u202da \u05d0\u05d1 12 \u05d2"));
        // Beh three times is its initial, medial and final forms.
        assertThat(pixels("\u0628\u0628\u0628")).isEqualTo(pixels("\ufe91\ufe92\ufe90"));
        assertThat(TextLayout.of("\u0628\u0628", SANS, Align.LEFT, 1, 1).widthEm())
                .isEqualTo(width("\u0628\u0628"));
    }

    @Test
    void namesEachCharacterThatTheFontLacks() {
        assertThat(TextLayout.of("a\u6d77\u200db\u6d77\n\ud840\udc00 \ud83d\ude00", SANS)
                        .missing())
                .containsExactly(0x6d77, 0x20000);
    }

    @Test
    void aDamagedFileIsRefused() {
        byte[] start = new byte[600];
        SANS.file().get(start);

        for (byte[] bytes : List.of(new byte[0], "not a font".getBytes(StandardCharsets.UTF_8), start)) {
            assertThatThrownBy(() -> Font.of(bytes, "x.ttf"))
                    .isInstanceOf(BadInputException.class)
                    .hasMessageContaining("x.ttf");
        }
    }

    @Test
    void aLabelIsClippedToItsImageAndShowsABoxForMissingCharacters() {
        byte[] whole = new byte[3 * 60 * 40];
        byte[] corner = new byte[3 * 10 * 10];
        TextLabel label = TextLabel.of("\u6d77H", 24).withColour(0xFF0000);
        label.draw(whole, 60, 5, 10);
        label.draw(corner, 10, -3, -5);

        assertThat(corner).isNotEqualTo(new byte[corner.length]);
        for (int i = 0; i < corner.length; i++) {
            assertThat(corner[i]).isEqualTo(i % 3 == 0 ? whole[3 * ((15 + i / 30) * 60 + 8) + i % 30] : 0);
        }
        assertThat(TextLabel.of("a long, long name", 12).truncatedTo(50).widthPx())
                .isBetween(40.0, 50.0);
    }
}
