package spindrift.terrain.query;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import spindrift.core.ground.TerrainQuery.Detail;
import spindrift.core.math.Vec2;
import spindrift.core.math.Vec3;
import spindrift.terrain.archipelago.Archipelago;
import spindrift.terrain.cook.CookedIsland;
import spindrift.terrain.cook.IslandCooker;
import spindrift.terrain.island.Biome;
import spindrift.terrain.island.Island;
import spindrift.terrain.island.IslandSpec;
import spindrift.terrain.island.Recipe;
import spindrift.terrain.shape.IslandLayout;
import spindrift.terrain.shape.SeaArch;

class IslandTerrainTest {
    private static final IslandSpec SPEC = new IslandSpec(7, Recipe.ARCH, Biome.TEMPERATE, 160, 0.3);
    private static final Island ISLAND = new Island(SPEC, new Vec2(2950, -1020));
    private static final CookedIsland COOKED = IslandCooker.cook(SPEC);
    private static final IslandTerrain TERRAIN = IslandTerrain.ofWorld(
                    placeM -> new Archipelago(1).visibleFrom(placeM, List.of(ISLAND)))
            .withMeshes(IslandMeshes.cached(spec -> COOKED));

    /** Returns world positions along a spiral from the island's centre to the edge of its shelf. */
    private static List<Vec2> spiral() {
        return IntStream.range(0, 400)
                .mapToObj(index -> Vec2.ofBearing(137.5 * index).times(SPEC.halfExtentM() * index / 400))
                .map(ISLAND.centreM()::plus)
                .toList();
    }

    @ParameterizedTest
    @EnumSource(Detail.class)
    void theOpenSeasFloorIsAt32Metres(Detail detail) {
        assertThat(TERRAIN.heightM(Vec2.ZERO, detail)).isEqualTo(-32);
        assertThat(TERRAIN.clearanceM(new Vec3(0, 3, 0), detail)).isEqualTo(35);
    }

    @Test
    void fineHeightsAreTheCookedIslands() {
        assertThat(spiral())
                .allMatch(atM -> TERRAIN.heightM(atM, Detail.FINE)
                        == COOKED.ground().heightM().at(atM.minus(ISLAND.centreM())));
    }

    @Test
    void adaptiveIsFineInTheShallowsAndCoarseInDeepWater() {
        Map<Boolean, List<Vec2>> byDepth = spiral().stream()
                .filter(atM -> TERRAIN.heightM(atM, Detail.COARSE) != TERRAIN.heightM(atM, Detail.FINE))
                .collect(Collectors.partitioningBy(atM -> TERRAIN.heightM(atM, Detail.COARSE) < -12));
        byDepth.forEach((deep, points) -> assertThat(points)
                .hasSizeGreaterThan(20)
                .allMatch(atM -> TERRAIN.heightM(atM, Detail.ADAPTIVE)
                        == TERRAIN.heightM(atM, deep ? Detail.COARSE : Detail.FINE)));
    }

    @Test
    void onlyTheMeshHasOpenAirUnderAnArch() {
        SeaArch arch = IslandLayout.of(SPEC).arches().get(0);
        Vec2 atM = ISLAND.centreM().plus(arch.centreM());
        Vec3 underM = atM.atHeight(2);
        assertThat(TERRAIN.clearanceM(underM, Detail.FINE)).isNegative();
        assertThat(TERRAIN.clearanceM(underM, Detail.MESH)).isGreaterThan(2);
        assertThat(TERRAIN.seabedAt(atM, Detail.MESH).depthM()).isPositive();
        assertThat(TERRAIN.heightM(atM, Detail.MESH)).isCloseTo(TERRAIN.heightM(atM, Detail.FINE), within(1.0));
    }

    @Test
    void aPathThroughTheIslandIsBlockedAndOneOverOpenSeaIsNot() {
        Vec3 fromM = ISLAND.centreM().atHeight(1).minus(new Vec3(500, 0, 0));
        assertThat(TERRAIN.minClearanceM(t -> fromM.plus(new Vec3(1000 * t, 0, 0)), 1000, Detail.MESH))
                .isNegative();
        assertThat(TERRAIN.minClearanceM(t -> fromM.plus(new Vec3(0, 0, 1000 * t)), 1000, Detail.MESH))
                .isInfinite();
    }
}
