package spindrift.script.load;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.LongStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import spindrift.encoder.Recording;
import spindrift.film.sound.SoundExcerpt;
import spindrift.film.source.Selection;
import spindrift.world.source.WorldSource;

/** Measures the world's synthesised sound for scripted shots, before any encoder. */
class SoundtrackTest {
    private static final String SCRIPT = """
            def bed = { name, seconds, height, sky, pace = 1 ->
                shot(name) { duration seconds.s; speed pace; weather sky; camera { key 0.s, at: [0, height, 0], yaw: 0 } }
            }
            bed('calm', 6, 3, { wind 1 })
            bed('breeze', 6, 3, { wind 7 })
            bed('gale', 11, 3, { wind 17 })
            bed('rain', 11, 3, { wind 1; rain 0.8 })
            bed('swell', 24, 3, { wind 1; swell 3, period: 6.s })
            bed('aloft', 6, 2000, { wind 1; swell 3, period: 6.s })
            bed('under', 3, -2, { wind 17; rain 0.8 })
            bed('deeper', 1, -9, { wind 17 })
            bed('frozen', 3, 3, { wind 17 }, 0)

            def struck = { name, seconds, when, foot, view, pace = 1 ->
                shot(name) {
                    duration seconds.s; speed pace; weather { wind 1 }; camera view
                    lightning { strike at: when.s, target: foot }
                }
            }
            def north = { key 0.s, at: [0, 9, 0], yaw: 0 }
            struck('east', 9, 0.5, [343, 0], north)
            struck('west', 2, 0.5, [-343, 0], north)
            struck('ahead', 2, 0.5, [0, -343], north)
            struck('far', 9, -29, [0, -10290], north)
            struck('turning', 2, 0, [0, -514.5], { key 0.s, at: [0, 9, 0], yaw: 0; key 1.s, at: [0, 9, 0], yaw: 90 })
            struck('closing', 3, 0, [0, -886], { at { t -> [0, 9, -100 * t] }; lookAt 0, 9, -5000 })
            struck('above', 3, 0, [0, 0], { key 0.s, at: [0, 1686, 0], yaw: 0 })
            struck('slowed', 3, 0.25, [0, -343], north, 0.5)
            struck('ramped', 3, 0.25, [0, -343], north, keys([0.s, 0], [1.5.s, 1, 'in']))
            struck('hurried', 2, 5, [0, -343], north, 4)

            scene('bay') { weather { wind 1 }; lightning { latch at: 0.5.s, target: [0, -686] } }
            shot('flash', scene: 'bay') { duration 1.s; camera north }
            shot('after', scene: 'bay', from: 1.s) { duration 2.s; camera north }

            shot('long') { duration 86_000.s; camera north }
            """;

    private static final Map<String, Recording> SHOTS = new HashMap<>();
    private static WorldSource source;

    @BeforeAll
    static void load(@TempDir Path folder) {
        source = new WorldSource(new Scripts(folder).load(SCRIPT));
    }

    @AfterAll
    static void releaseRecordings() {
        SHOTS.clear();
    }

    private static Recording frames(LongStream frames) {
        return Recording.of(SoundExcerpt.of(source, frames));
    }

    private static Recording shot(String name) {
        return SHOTS.computeIfAbsent(
                name, key -> frames(Selection.wholeShot(source, name).frames()));
    }

    private static long firstFrame(String name) {
        return source.timeline().shot(name).orElseThrow().first();
    }

    @ParameterizedTest
    @CsvSource({
        "east, 1.5",
        // 886 m shrinks at 343 + 100 m/s.
        "closing, 2",
        // The channel's top is 1,000 m up.
        "above, 2",
        "slowed, 2.5",
        // The ramp passes 0.5 s of action, and the other 0.75 s are in real time.
        "ramped, 2.25",
        "hurried, 1.5",
        // The latch was in the shot before.
        "after, 1.5"
    })
    void thunderArrivesAtTheSpeedOfSound(String name, double expectedS) {
        assertThat(shot(name).onsetS()).isCloseTo(expectedS, within(0.002));
    }

    @Test
    void thunderLiesWhereItsStrikeIsAsTheCameraFaces() {
        assertThat(shot("east").between(1.5, 1.9).rightOverLeftDb()).isGreaterThan(6);
        assertThat(shot("west").between(1.5, 1.9).rightOverLeftDb()).isLessThan(-6);
        assertThat(shot("ahead").between(1.5, 1.9).rightOverLeftDb()).isCloseTo(0, within(1.5));
        assertThat(shot("turning").between(1.5, 1.9).rightOverLeftDb()).isLessThan(-6);
    }

    @Test
    void nearThunderCracksAndFarThunderRollsInSlowly() {
        Recording near = shot("east");
        Recording far = shot("far");
        double calmDb = far.between(0.1, 1).levelDb();

        assertThat(near.between(1.5, 2).centroidHz()).isGreaterThan(500);
        assertThat(far.between(2, 5).centroidHz()).isLessThan(150);
        assertThat(near.between(1.5, 1.6).levelDb())
                .isGreaterThan(near.between(2.5, 5).levelDb() + 4);
        assertThat(far.between(1, 1.2).levelDb()).isLessThan(far.between(2, 5).levelDb() - 8);
        assertThat(far.between(2, 5).levelDb())
                .isBetween(calmDb + 10, near.between(1.5, 2).levelDb() - 6);
        assertThat(near.between(7, 8.9).levelDb()).isGreaterThan(calmDb + 6);
    }

    @Test
    void ambienceFollowsTheWeather() {
        assertThat(shot("calm").levelDb()).isBetween(-50.0, shot("breeze").levelDb() - 4);
        assertThat(shot("gale").levelDb()).isBetween(shot("breeze").levelDb() + 3, -24.0);
        assertThat(shot("swell").levelDb()).isGreaterThan(shot("calm").levelDb() + 6);
        assertThat(shot("rain").levelDb()).isGreaterThan(shot("calm").levelDb() + 6);
        assertThat(shot("rain").centroidHz()).isGreaterThan(3 * shot("calm").centroidHz());
    }

    @Test
    void heightWaterAndAFreezeEachAttenuateTheSound() {
        assertThat(shot("aloft").levelDb()).isLessThan(shot("swell").levelDb() - 15);
        assertThat(shot("under").centroidHz()).isLessThan(250);
        assertThat(shot("gale").centroidHz()).isGreaterThan(600);
        assertThat(shot("frozen").levelDb() - shot("gale").levelDb()).isBetween(-20.0, -9.0);
        assertThat(shot("frozen").centroidHz()).isLessThan(0.75 * shot("gale").centroidHz());
    }

    @Test
    void aSwellBreaksOnceAPeriod() {
        Recording swell = shot("swell");
        double meanDb = swell.levelDb();
        int breakers = 0;
        boolean lull = true;
        for (double timeS = 0; timeS + 0.5 <= 24; timeS += 0.25) {
            double levelDb = swell.between(timeS, timeS + 0.5).levelDb();
            breakers += lull && levelDb > meanDb ? 1 : 0;
            lull = levelDb < meanDb - 2 || (lull && levelDb <= meanDb);
        }
        assertThat(breakers).isBetween(3, 5);
    }

    @ParameterizedTest
    @ValueSource(strings = {"calm", "gale", "rain", "east"})
    void thereIsNoToneAndNoLoop(String name) {
        double[] power = shot(name).spectrum(8192);
        // From 100 Hz to 16 kHz, each 6 Hz against the 200 Hz about it.
        for (int bin = 17; bin < 2730; bin++) {
            double[] about = Arrays.copyOfRange(power, bin - 16, bin + 17);
            Arrays.sort(about);
            assertThat(10 * Math.log10(power[bin] / about[16]))
                    .as("bin %d", bin)
                    .isLessThan(7);
        }
        assertThat(shot(name).strongestEcho()).isLessThan(0.08);
    }

    @Test
    void theChannelsDifferButDoNotCancelInMono() {
        assertThat(shot("gale").correlation()).isBetween(0.05, 0.5);
        assertThat(shot("rain").correlation()).isBetween(0.0, 0.5);
    }

    /** Under water the sound is so smooth that any step stands out. */
    @Test
    void noCutGapOrEndClicks() {
        long under = firstFrame("under");
        Recording gapped = frames(LongStream.range(0, 12).map(i -> under + 5 + 7 * i));
        Recording cut = frames(LongStream.range(firstFrame("deeper") - 3, firstFrame("deeper") + 3));

        assertThat(gapped.length()).isEqualTo(12 * 1600);
        for (Recording sound : List.of(gapped, cut, shot("under"))) {
            assertThat(Arrays.stream(sound.bends()).max().orElseThrow()).isLessThan(0.03 * sound.peak());
        }
        assertThat(gapped.samples(0, 2).peak()).isLessThan(1e-4);
        assertThat(gapped.samples(gapped.length() - 2, gapped.length()).peak()).isLessThan(1e-4);
    }

    @Test
    void anExcerptHasTheWholeFilmsSamplesEvenWhileLimiting() {
        Recording whole = frames(LongStream.range(firstFrame("east"), firstFrame("east") + 90));
        Recording part = frames(LongStream.range(firstFrame("east") + 47, firstFrame("east") + 77));
        Recording expected = whole.samples(47 * 1600 + 240, 77 * 1600 - 240);

        assertThat(part.samples(240, part.length() - 240).left()).isEqualTo(expected.left());
        assertThat(part.samples(240, part.length() - 240).right()).isEqualTo(expected.right());
    }

    @Test
    void aShotAloneHasNothingOfALoudNeighbour() {
        Recording aloft = shot("aloft");
        assertThat(aloft.between(0, 0.03).peak())
                .isLessThan(aloft.between(0.03, 1).peak() * 1.5);
        assertThat(aloft.between(5.97, 6).peak())
                .isLessThan(aloft.between(5, 5.97).peak() * 1.5);
    }

    /** A frame is 1,601.6 samples, so a part's own rounding differs from the film's. */
    @Test
    void aPartThatCrossesACutKeepsInStepAtAnNtscRate(@TempDir Path folder) {
        WorldSource film = new WorldSource(new Scripts(folder).load("""
                scene('calm') { weather { wind 1; clouds 0 } }
                shot('wide', scene: 'calm') { duration 3.frames; camera { key 0.s, at: [0, 9, 0], yaw: 90 } }
                shot('up', scene: 'calm') { duration 2.frames; camera { key 0.s, at: [0, 5, 0], yaw: 0, pitch: 20 } }
                """, Scripts.fps("29.97")));
        Recording whole = Recording.of(SoundExcerpt.of(film, LongStream.range(0, 5)));
        Recording part = Recording.of(SoundExcerpt.of(film, LongStream.range(1, 5)));

        assertThat(whole.length()).isEqualTo(8008);
        assertThat(part.length()).isEqualTo(6406);
        assertThat(part.samples(240, 6100).left())
                .isEqualTo(whole.samples(1842, 7702).left());
    }

    @Test
    void theLastSecondOfADayLongShotIsSynthesisedAlone() {
        long end = source.timeline().frameCount();
        Recording second = frames(LongStream.range(end - 30, end));
        Recording two = frames(LongStream.range(end - 60, end));

        assertThat(second.levelDb()).isBetween(-50.0, -10.0);
        assertThat(second.samples(240, 48_000).left())
                .isEqualTo(two.samples(48_240, 96_000).left());
    }
}
