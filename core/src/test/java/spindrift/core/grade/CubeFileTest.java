package spindrift.core.grade;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import spindrift.core.error.BadInputException;
import spindrift.core.math.Rgb;

class CubeFileTest {
    private static final String CORNERS = "0 0 0\n1 0 0\n0 1 0\n1 1 0\n0 0 1\n1 0 1\n0 1 1\n1 1 0.5\n";

    @TempDir
    Path folder;

    private Lut read(String text) throws IOException {
        return read(text, StandardCharsets.UTF_8);
    }

    private Lut read(String text, Charset charset) throws IOException {
        return CubeFile.read(Files.writeString(folder.resolve("x.cube"), text, charset));
    }

    @Test
    void aCubeKeepsItsOrderAndItsDomain() throws IOException {
        Lut lut = read("DOMAIN_MIN -1 0 0.25\nLUT_3D_SIZE 2\nDOMAIN_MAX 1 2 3\n" + CORNERS);
        Lut.Table cube = lut.cube().orElseThrow();

        assertThat(lut.curves()).isEmpty();
        assertThat(List.of(cube.low(), cube.high())).containsExactly(new Rgb(-1, 0, 0.25), new Rgb(1, 2, 3));
        assertThat(cube.rgb()).hasSize(24).startsWith(0, 0, 0, 1, 0, 0).endsWith(1, 1, 0.5f);
    }

    @Test
    void curvesComeBeforeACubeAndEachHasItsOwnRange() throws IOException {
        Lut lut = read("LUT_1D_SIZE 2\nLUT_1D_INPUT_RANGE 0 4\nLUT_3D_SIZE 2\nLUT_3D_INPUT_RANGE 0 2\n.1 .2 .3\n2 2 2\n"
                + CORNERS);

        assertThat(lut.curves())
                .contains(Lut.Table.of(2, Rgb.BLACK, new Rgb(4, 4, 4), new float[] {.1f, .2f, .3f, 2, 2, 2}));
        assertThat(lut.cube().orElseThrow().high()).isEqualTo(new Rgb(2, 2, 2));
        assertThat(lut.cube().orElseThrow().rgb()).hasSize(24).endsWith(1, 1, 0.5f);
    }

    @Test
    void howAFileWasSavedChangesNothing() throws IOException {
        Lut plain = read("LUT_3D_SIZE 2\n" + CORNERS);
        String typed = "# Caf\u00e9\nTITLE \"Look #2\"\n\n  lut_3d_size\t2  # small\n"
                + CORNERS.replace(" ", " \t").replace("0.5", "+5.0E-01").replace("\n1", "\n\n1.") + "# end";

        assertThat(read("\uFEFF" + typed.replace("\n", "\r\n"))).isEqualTo(plain);
        assertThat(read(typed.replace("\n", "\r"), StandardCharsets.ISO_8859_1)).isEqualTo(plain);
        assertThat(read("LUT_3D_SIZE 2\n" + CORNERS.replace("0.5", "0.6")).digest())
                .isNotEqualTo(plain.digest());
        assertThat(read(typed, StandardCharsets.UTF_16)).isEqualTo(plain);
        assertThat(read("\uFEFF" + typed, StandardCharsets.UTF_16LE)).isEqualTo(plain);
    }

    @Test
    void videoLevelsAreConvertedBeforeTheFirstTableAndAfterTheLast() throws IOException {
        Lut lut =
                read("LUT_1D_SIZE 2\nLUT_3D_SIZE 2\nLUT_IN_VIDEO_RANGE\nLUT_OUT_VIDEO_RANGE\n0 0 0\n1 1 1\n" + CORNERS);
        Lut.Table curves = lut.curves().orElseThrow();
        Lut.Table cube = lut.cube().orElseThrow();

        // The codes 0 and 1023 lie 64 below black and 959 above it, where white is 876 above.
        assertThat(curves.low().r()).isCloseTo(-64 / 876.0, within(1e-9));
        assertThat(curves.high().b()).isCloseTo(959 / 876.0, within(1e-9));
        assertThat(curves.rgb()).containsExactly(0, 0, 0, 1, 1, 1);
        assertThat(cube.high()).isEqualTo(Rgb.WHITE);
        assertThat(cube.rgb()[21]).isCloseTo(959 / 876f, within(1e-6f));
        assertThat(cube.rgb()[23]).isCloseTo(447.5f / 876, within(1e-6f));

        Lut.Table inOnly =
                read("LUT_3D_SIZE 2\nLUT_IN_VIDEO_RANGE\n" + CORNERS).cube().orElseThrow();
        assertThat(inOnly.low().g()).isCloseTo(-64 / 876.0, within(1e-9));
        assertThat(inOnly.rgb()).endsWith(1, 1, 0.5f);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            TITLE "x"                                       | has no LUT_3D_SIZE | Export it
            0 0 0                                           | line 1 | before its size
            LUT_1D_SIZE 2;0 0 0                             | line 2 | after 1 of the 2
            LUT_1D_SIZE 2;0 0 0;1 1 1;1 1 1                 | line 4 | more than the 2
            LUT_1D_SIZE 2;0 0 0;1 1                         | line 3 | needs 3 numbers, and has 2
            LUT_1D_SIZE 2;0 0 0;0,5 1 1                     | line 3 | with a point
            LUT_1D_SIZE 2;0 0 0;NaN 1 1                     | line 3 | is not a number
            LUT_1D_SIZE 2;0 0 0;1.0.0 1 1                   | line 3 | is not a number
            LUT_1D_SIZE 2;0 0 0;1e99 1 1                    | line 3 | too large
            LUT_1D_SIZE 2;0 0 0;DOMAIN_MAX 1 1 1            | line 3 | above the numbers
            LUT_1D_SIZE 2;LUT_1D_SIZE 3                     | line 2 | twice
            LUT_3D_SIZE 1                                   | line 1 | from 2 to 144
            LUT_3D_SIZE 2000000                             | line 1 | from 2 to 144
            LUT_3D_SIZE 2.5                                 | line 1 | whole number
            ;LUT_2D_SIZE 2                                  | line 2 | not a keyword
            LUT_IN_VIDEO_RANGE 0                            | line 1 | needs 0 numbers
            LUT_1D_SIZE 2;DOMAIN_MAX 1 0 1;0 0 0;1 1 1      | empty domain | DOMAIN_MAX
            """)
    void aMalformedFileIsRefusedWithItsLine(String lines, String place, String cause) {
        assertThatThrownBy(() -> read(lines.replace(';', '\n')))
                .isInstanceOf(BadInputException.class)
                .hasMessageContainingAll("x.cube", place, cause);
    }
}
