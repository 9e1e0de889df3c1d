package spindrift.test.endtoend;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Verifies records that the first release made, thinned to a row every ten seconds. A record never changes. */
class ReleasedVoyagesTest {
    private static final Path RECORDS = Spindrift.ROOT.resolve("test/src/test/resources/stored/voyages");

    @ParameterizedTest
    @ValueSource(strings = {"open-sea", "aground"})
    void bodiesThatNeverTouchKeepTheirTracks(String shot) {
        Path script = RECORDS.resolve("untouched.groovy");
        Path record = RECORDS.resolve(shot + ".csv");

        assertThat(Spindrift.run("voyage", script, "--shot", shot, "--verify", record)
                        .expect(0)
                        .out())
                .contains("ticks are equal");
    }

    @ParameterizedTest
    @ValueSource(strings = {"heavy-weather", "buoy"})
    void anExampleKeepsItsTrack(String name) {
        Path script = Spindrift.SHOTS.resolve(name + ".groovy");
        Path record = RECORDS.resolve(name + ".csv");

        assertThat(Spindrift.run("voyage", script, "--verify", record).expect(0).out())
                .contains("13 ticks");
    }
}
