package spindrift.terrain.shape;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Optional;
import java.util.function.ToDoubleFunction;
import org.junit.jupiter.api.Test;
import spindrift.core.math.Vec2;
import spindrift.core.mesh.Grid;
import spindrift.terrain.island.Biome;
import spindrift.terrain.island.Heightmap;
import spindrift.terrain.island.IslandSpec;
import spindrift.terrain.island.Recipe;

class HeightmapLayoutTest {
    private static final int SIDE = 100;

    /** Returns a layout of radius 100 m, so that a pixel is 2 m. */
    private static IslandLayout layoutOf(ToDoubleFunction<Vec2> fraction) {
        Heightmap map =
                Heightmap.of(SIDE, SIDE, 40, Grid.sample(99, SIDE, fraction).values());
        return IslandLayout.of(new IslandSpec(1, Recipe.PLAIN, Biome.TROPICAL, 100, 0, Optional.of(map)));
    }

    private static double raisedM(IslandLayout layout, Vec2 pointM) {
        return layout.raisedM(pointM, layout.seawardM(pointM), layout.cliff(pointM));
    }

    @Test
    void aConeHasItsOwnHeightsAndARoundBeach() {
        IslandLayout layout = layoutOf(at -> Math.max(0, 0.3 * (1 - at.length() / 60)));
        for (int degrees = 0; degrees < 360; degrees += 25) {
            Vec2 way = Vec2.ofBearing(degrees);
            assertThat(raisedM(layout, way.times(30))).isCloseTo(6, within(0.1));
            assertThat(layout.seawardM(way.times(30))).isCloseTo(-30, within(3.0));
            assertThat(layout.seawardM(way.times(110))).isCloseTo(50, within(3.0));
            assertThat(layout.cliff(way.times(60))).isZero();
        }
    }

    @Test
    void landThatFillsTheImageEndsInCliffsWithSeaAllRound() {
        IslandLayout layout = layoutOf(at -> 1);
        assertThat(raisedM(layout, Vec2.ZERO)).isCloseTo(40, within(0.01));
        assertThat(layout.cliff(new Vec2(100, 0))).isEqualTo(1);
        for (int degrees = 0; degrees < 360; degrees += 15) {
            assertThat(raisedM(layout, Vec2.ofBearing(degrees).times(135))).isNegative();
        }
    }
}
