package spindrift.engine.light;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import spindrift.core.math.Earth;
import spindrift.core.math.Rgb;
import spindrift.core.math.Vec2;
import spindrift.core.math.Vec3;
import spindrift.engine.draw.LocalLight;

/** Compares the grid's lists with a test of every light at random points. */
class LightGridTest {
    private static final int LIGHTS = 60;
    private static final int SHADOWED = 3;
    private static final int POINTS = 4000;
    private static final double MAX_SLOPE = 0.35;
    private static final double WAVES_M = 0.5;

    private final Random random = new Random(7);

    private Vec2 somewhere() {
        return Vec2.ofBearing(360 * random.nextDouble()).times(Math.pow(2000, random.nextDouble()));
    }

    private List<PlacedLight> lights(double eyeM) {
        return IntStream.range(0, LIGHTS)
                .mapToObj(index -> {
                    Vec3 atM = somewhere().atHeight(1 + 30 * random.nextDouble());
                    LocalLight light = LocalLight.point(atM, Rgb.WHITE, 5 + 100 * random.nextDouble(), 0.1);
                    Vec3 axis = Vec3.ofBearing(360 * random.nextDouble(), -40 * random.nextDouble());
                    LocalLight.Spot cone = new LocalLight.Spot(axis, 1, 2 + 85 * random.nextDouble());
                    return PlacedLight.of(index % 2 == 0 ? light : light.withSpot(cone), Vec3.UP.times(eyeM), 1);
                })
                .toList();
    }

    private static List<Integer> listed(LightGrid grid, Vec2 atM, int layer) {
        int ring = (int) (8 * Math.log(1 + atM.length() / 4) / Math.log(2));
        int sector = (int) (256 * (1 + Math.atan2(atM.z(), atM.x()) / (2 * Math.PI))) % 256;
        int cell = 4 * ((layer * LightGrid.RINGS + ring) * LightGrid.SECTORS + sector);
        List<Integer> found = IntStream.range(grid.cells[cell], grid.cells[cell + 2])
                .mapToObj(entry -> (int) grid.indices[entry])
                .toList();
        assertThat(found.stream().filter(index -> index < SHADOWED).count())
                .isEqualTo(grid.cells[cell + 1] - grid.cells[cell]);
        return found;
    }

    /** These lists have more entries than a float can count. */
    @Test
    void listsEachOfManyFarReachingLightsOnce() {
        LocalLight light = LocalLight.point(new Vec3(0, 6, -40), Rgb.WHITE, 20_000, 0.1);
        List<PlacedLight> lights = Collections.nCopies(801, PlacedLight.of(light, Vec3.UP, 1));
        LightGrid grid = new LightGrid(lights, SHADOWED, new GlitterPath.Water(1, WAVES_M, MAX_SLOPE, 0));

        for (int bearing = 1; bearing < 360; bearing += 40) {
            assertThat(listed(grid, Vec2.ofBearing(bearing).times(15_000), 0))
                    .isEqualTo(IntStream.range(0, lights.size()).boxed().toList());
        }
    }

    @ParameterizedTest
    @ValueSource(doubles = {1.5, 12, 300})
    void listsEveryLightThatReachesOrGlittersAndFewOthers(double eyeM) {
        List<PlacedLight> lights = lights(eyeM);
        LightGrid grid = new LightGrid(lights, SHADOWED, new GlitterPath.Water(eyeM, WAVES_M, MAX_SLOPE, 0));
        int needed = 0;
        int total = 0;
        for (int point = 0; point < POINTS; point++) {
            Vec2 atM = somewhere();
            Vec3 waterM = atM.atHeight(WAVES_M * (2 * random.nextDouble() - 1) - eyeM - Earth.dropM(atM.length()));
            List<Integer> reaching = listed(grid, atM, 0);
            List<Integer> glittering = listed(grid, atM, 1);
            total += reaching.size() + glittering.size();
            for (int index = 0; index < LIGHTS; index++) {
                PlacedLight placed = lights.get(index);
                Vec3 towardsM = placed.fromEyeM().minus(waterM);
                Vec3 halfway = towardsM.normalized().minus(waterM.normalized());
                boolean inCone = placed.shareTowards(towardsM.normalized().times(-1)) > 0;
                if (inCone && towardsM.length() < placed.light().rangeM()) {
                    needed++;
                    assertThat(reaching).contains(index);
                }
                if (halfway.flat().length() < MAX_SLOPE * halfway.y() && towardsM.length() < 900) {
                    needed++;
                    assertThat(glittering).contains(index);
                }
            }
        }
        assertThat(needed).isGreaterThan(POINTS);
        assertThat(total).isLessThan(4 * needed);
    }
}
