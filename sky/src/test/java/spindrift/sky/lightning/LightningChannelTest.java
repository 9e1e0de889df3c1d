package spindrift.sky.lightning;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import spindrift.core.math.Vec2;
import spindrift.core.math.Vec3;
import spindrift.core.time.Time;
import spindrift.sky.cloud.CloudField;
import spindrift.sky.cloud.StormClouds;
import spindrift.sky.weather.StormCell;

class LightningChannelTest {
    private static final Vec2 ORIGIN = new Vec2(12_000, -4000);
    private static final Vec2 TARGET = new Vec2(300, -2500);

    private static CloudField sky(long seed, double cover) {
        return new CloudField(seed, 0, cover, Vec2.ZERO, List.of());
    }

    private static LightningChannel struck(long seed, double cover) {
        return LightningChannel.of(Bolt.of(new Strike(seed, Time.ZERO, ORIGIN.plus(TARGET)), sky(seed, cover), 1));
    }

    @ParameterizedTest
    @CsvSource({"1, 0.9", "2, 0.6", "3, 0.4", "4, 1"})
    void anUnbrokenForkedStrokeRunsFromACloudToTheTarget(long seed, double cover) {
        LightningChannel channel = struck(seed, cover);

        Vec3 tip = channel.topM();
        for (LightningChannel.Segment segment : channel.segments()) {
            if (segment.brightness() == 1) {
                assertThat(segment.fromM().minus(tip).length()).isLessThan(1e-6);
                tip = segment.toM();
            }
        }
        assertThat(tip.minus(ORIGIN.plus(TARGET).atHeight(0)).length()).isLessThan(1e-6);
        assertThat(channel.segments())
                .filteredOn(segment -> segment.brightness() < 1)
                .hasSizeGreaterThan(50);
        assertThat(sky(seed, cover).around(ORIGIN))
                .anyMatch(cloud -> channel.topM().y() > cloud.baseM().y()
                        && channel.topM().minus(cloud.baseM()).length() < 0.7 * cloud.radiusM());
    }

    @Test
    void aClearSkyStillGivesABolt() {
        LightningChannel channel = struck(1, 0);

        assertThat(channel.topM().flat()).isEqualTo(channel.groundPointM().flat());
        assertThat(channel.topM().y()).isGreaterThan(1000);
    }

    @Test
    void aStormsBoltLeavesItsShelfAndLightsATowerFromWithin() {
        StormCell cell = new StormCell(7, new Vec2(0, -4000), new Vec2(0, 1), StormCell.DEFAULT_RADIUS_M, 0.9, 1);
        CloudField sky = new CloudField(1, 0, 0.3, Vec2.ZERO, List.of(cell));

        Bolt bolt = Bolt.of(new Strike(1, Time.ZERO, new Vec2(0, -1715)), sky, 1);

        assertThat(bolt.topM().y()).isBetween(StormClouds.CEILING_M, StormClouds.CEILING_M + 200);
        assertThat(cell.radiiTo(bolt.topM().flat())).isLessThan(0.6);
        assertThat(bolt.glowCentreM().y()).isGreaterThan(1000);
        assertThat(cell.radiiTo(bolt.glowCentreM().flat())).isLessThan(0.6);
    }
}
