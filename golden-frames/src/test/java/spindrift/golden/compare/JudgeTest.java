package spindrift.golden.compare;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import spindrift.engine.frame.Frame;
import spindrift.golden.Pictures;
import spindrift.golden.flip.Flip;
import spindrift.golden.flip.Region;

class JudgeTest {
    private static final Judge JUDGE = new Judge(Flip.DEFAULT_PIXELS_PER_DEGREE, false);
    private static final Frame SEA = Pictures.paint(640, 360, Pictures::seascape);

    private static Frame noisy() {
        Random random = new Random(4);
        return Pictures.paint(
                640, 360, (x, y, channel) -> Pictures.seascape(x, y, channel) + (random.nextBoolean() ? 1 : -1));
    }

    @Test
    void aPatchFailsAndIsLocatedThoughNoiseWithAHigherMeanPasses() {
        Comparison noise = JUDGE.compare(SEA, noisy());
        Comparison patch = JUDGE.compare(
                SEA,
                Pictures.paint(
                        640,
                        360,
                        (x, y, channel) -> Pictures.seascape(x, y, channel)
                                + (x >= 400 && x < 424 && y >= 200 && y < 224 ? 30 : 0)));
        assertThat(noise.verdict()).isEqualTo(Verdict.WITHIN_TOLERANCE);
        assertThat(patch.verdict()).isEqualTo(Verdict.CHANGED);
        assertThat(noise.score().orElseThrow().mean())
                .isGreaterThan(patch.score().orElseThrow().mean());
        Region window = patch.score().orElseThrow().worstWindow();
        assertThat(window.x()).isBetween(400, 408);
        assertThat(window.y()).isBetween(200, 208);
        assertThat(patch.message()).contains("x " + window.x(), "y " + window.y());
    }

    /** A tenth more of each stored level, and a tenth more light, which is 1.1^(1/2.2) of each level. */
    @ParameterizedTest
    @ValueSource(doubles = {1.1, 1.044})
    void tenPercentBrighterFails(double gain) {
        Frame brighter =
                Pictures.paint(640, 360, (x, y, channel) -> (int) Math.round(gain * Pictures.seascape(x, y, channel)));
        assertThat(JUDGE.compare(SEA, brighter).score().orElseThrow().mean()).isGreaterThan(Judge.MEAN_LIMIT);
        assertThat(JUDGE.compare(SEA, brighter).verdict()).isEqualTo(Verdict.CHANGED);
    }

    @Test
    void differentSizesFailNamingBoth() {
        Comparison comparison = JUDGE.compare(Pictures.flat(64, 64, 0), Pictures.flat(64, 63, 0));
        assertThat(comparison.verdict()).isEqualTo(Verdict.WRONG_SIZE);
        assertThat(comparison.message()).contains("64x64", "64x63");
    }

    @Test
    void exactPassesOnlyEqualPixels() {
        Judge exact = new Judge(Flip.DEFAULT_PIXELS_PER_DEGREE, true);
        assertThat(exact.compare(SEA, Pictures.paint(640, 360, Pictures::seascape))
                        .verdict())
                .isEqualTo(Verdict.IDENTICAL);
        assertThat(exact.compare(SEA, noisy()).verdict()).isEqualTo(Verdict.CHANGED);
    }
}
