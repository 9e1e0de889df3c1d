package spindrift.games.finish;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.Optional;
import java.util.function.IntUnaryOperator;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import spindrift.core.frame.Aov;
import spindrift.core.frame.Frame;
import spindrift.core.frame.FrameSize;
import spindrift.core.grade.ColourGrade;
import spindrift.core.grade.FilmGrain;
import spindrift.core.grade.Lut;
import spindrift.core.grade.LutLayer;
import spindrift.core.grade.Tone;
import spindrift.core.grade.WhiteBalance;
import spindrift.core.math.Rgb;
import spindrift.core.noise.Hash;
import spindrift.film.timeline.Grade;
import spindrift.film.timeline.Overlays;

class FinisherTest {
    private static final FrameSize SIZE = new FrameSize(256, 144);

    private static Frame finished(IntUnaryOperator levels, Grade grade, Aov... wanted) {
        byte[] rgb = new byte[Frame.CHANNELS * SIZE.pixels()];
        IntStream.range(0, rgb.length).forEach(index -> rgb[index] = (byte) levels.applyAsInt(index));
        Exposure exposure = new Exposure(SIZE);
        exposure.add(new Frame(SIZE, rgb), 1);
        return new Finisher().finish(exposure, grade, Overlays.NONE, List.of(wanted));
    }

    private static Grade graded(Tone tone, List<LutLayer> luts, FilmGrain grain) {
        return new Grade(0, new ColourGrade(WhiteBalance.NEUTRAL, tone, luts, grain, List.of()), 1);
    }

    private static int level(Frame frame, int index) {
        return frame.rgb()[index] & 0xff;
    }

    @Test
    void everyLevelSurvivesTheRoundTripThroughLight() {
        Frame frame = finished(index -> index, Grade.NEUTRAL, Aov.DEEP, Aov.LINEAR);

        for (int level = 0; level < 256; level++) {
            assertThat(level(frame, level)).isEqualTo(level);
            assertThat(frame.aov(Aov.DEEP).orElseThrow()[level] & 0xffff).isCloseTo(257 * level, within(1));
        }
        // In IEEE 754 half floats, 1 is 0x3c00, and sRGB 128 is 0.21586, or 0x32e8.
        assertThat(frame.aov(Aov.LINEAR).orElseThrow()[255]).isEqualTo((short) 0x3c00);
        assertThat(frame.aov(Aov.LINEAR).orElseThrow()[128]).isEqualTo((short) 0x32e8);
    }

    @Test
    void exposureContrastAndVignetteActOnLight() {
        // sRGB 128 has the light 0.2159. Twice that is sRGB 176, and 0.18 * (0.2159 / 0.18)^2 is sRGB 139.
        assertThat(level(finished(index -> 128, new Grade(1, 1)), 0)).isEqualTo(176);
        assertThat(level(finished(index -> 128, graded(new Tone(2, 1, 0), List.of(), FilmGrain.NONE)), 0))
                .isEqualTo(139);
        // Three stops below white is sRGB 99.
        assertThat(level(finished(index -> 255, graded(new Tone(1, 1, 1), List.of(), FilmGrain.NONE)), 0))
                .isCloseTo(99, within(2));
    }

    @Test
    void aCubeInterpolatesAnAffineMapExactly() {
        int side = 5;
        float[] entries = new float[3 * side * side * side];
        for (int cell = 0; cell < side * side * side; cell++) {
            entries[3 * cell] = cell / side % side / 4f;
            entries[3 * cell + 1] = (cell % side + cell / side / side) / 8f;
            entries[3 * cell + 2] = 1 - cell % side / 4f;
        }
        Lut lut = Lut.of(Optional.empty(), Optional.of(Lut.Table.of(side, Rgb.BLACK, Rgb.WHITE, entries)));
        IntUnaryOperator random = index -> Hash.hash32(index) & 0xff;

        Frame frame = finished(random, graded(Tone.NEUTRAL, List.of(new LutLayer(lut, 1)), FilmGrain.NONE));

        for (int at = 0; at < 3000; at += 3) {
            assertThat(level(frame, at)).isEqualTo(random.applyAsInt(at + 1));
            assertThat((double) level(frame, at + 1))
                    .isCloseTo((random.applyAsInt(at) + random.applyAsInt(at + 2)) / 2.0, within(0.5));
            assertThat(level(frame, at + 2)).isEqualTo(255 - random.applyAsInt(at));
        }
    }

    @Test
    void grainHasItsDeviationAndKeepsTheMean() {
        Frame frame = finished(index -> 128, graded(Tone.NEUTRAL, List.of(), new FilmGrain(1, 4, 7)));

        double[] offsets = IntStream.range(0, SIZE.pixels())
                .mapToDouble(pixel -> level(frame, 3 * pixel) - 128)
                .toArray();
        // 1.875 grains lie across a pixel, which leaves 0.625 of the deviation of 0.055.
        assertThat(Math.sqrt(DoubleStream.of(offsets)
                        .map(offset -> offset * offset)
                        .average()
                        .orElseThrow()))
                .isCloseTo(255 * 0.055 * 0.625, within(0.5));
        assertThat(DoubleStream.of(offsets).average().orElseThrow()).isCloseTo(0, within(0.5));
    }
}
