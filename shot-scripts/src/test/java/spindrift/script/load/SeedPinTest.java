package spindrift.script.load;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.nio.file.Path;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import spindrift.core.math.Vec2;
import spindrift.core.math.Vec3;
import spindrift.film.Film;
import spindrift.ocean.spectrum.SeaState;
import spindrift.ocean.spectrum.Swell;
import spindrift.ocean.surface.WaterSurface;
import spindrift.world.state.SceneSnapshot;

/** Pins the islands, storms and waves of one seed. Users frame shots on them, so no release may move them. */
class SeedPinTest {
    private static final String ASKING = """
            film { seed 7 }
            def isle = nearestIsland()
            def storm = nextStorm(near: isle)
            shot("$isle.name, a $isle.biome $isle.recipe") {
                duration 1.s
                location isle
                camera { at isle.radius, groundHeight(isle), groundHeight(isle + [120, 0, 0]) }
            }
            shot('storm') {
                duration 1.s
                location storm
                time storm
                camera { at 0, 9, 0 }
            }
            """;

    @Test
    void aSeedKeepsItsIslandsAndStorms(@TempDir Path folder) {
        Film film = new Scripts(folder).load(ASKING);
        SceneSnapshot island = Scripts.sample(film, 0);
        SceneSnapshot storm = Scripts.sample(film, 30);

        assertThat(film.shots().get(0).name()).isEqualTo("Doredry, a temperate crescent");
        assertThat(island.locationM()).isEqualTo(new Vec2(19_060, 16_817));
        assertThat(island.camera().position().minus(new Vec3(239, 2.18, -13.8)).length())
                .as("radius and two heights")
                .isLessThan(0.3);
        assertThat(storm.locationM().minus(new Vec2(7172.3, 944.6)).length()).isLessThan(0.1);
        assertThat(storm.clocks().skyS()).isEqualTo(86_400 + 15 * 3600 + 26 * 60);
    }

    @Test
    void aSeedKeepsItsWaves() {
        WaterSurface surface = new WaterSurface(7, new SeaState(12, 250, 1e5, 1, Swell.NONE), 43_200);

        assertThat(IntStream.range(0, 4)
                        .mapToDouble(i -> surface.heightAt(new Vec2(37 * i, -1000 * i)))
                        .toArray())
                .containsExactly(new double[] {-0.4364, 0.9459, -0.4104, -0.8304}, within(0.001));
    }
}
