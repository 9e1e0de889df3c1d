package spindrift.sky.lightning;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import spindrift.engine.math.Vec2;
import spindrift.engine.math.Vec3;
import spindrift.sky.cloud.CloudField;

class ChannelTest {
    private static final Vec2 ORIGIN = new Vec2(12_000, -4000);
    private static final Vec2 TARGET = new Vec2(300, -2500);

    @ParameterizedTest
    @CsvSource({"1, 0.9", "2, 0.6", "3, 0.4", "4, 1"})
    void anUnbrokenForkedStrokeRunsFromACloudToTheTarget(long seed, double cover) {
        Channel channel = Channel.of(new Bolt(seed, TARGET, cover, Vec2.ZERO, 1), seed, ORIGIN);

        Vec3 tip = channel.topM();
        for (Channel.Segment segment : channel.segments()) {
            if (segment.brightness() == 1) {
                assertThat(segment.fromM().minus(tip).length()).isLessThan(1e-6);
                tip = segment.toM();
            }
        }
        assertThat(tip.minus(ORIGIN.plus(TARGET).atHeight(0)).length()).isLessThan(1e-6);
        assertThat(channel.segments())
                .filteredOn(segment -> segment.brightness() < 1)
                .hasSizeGreaterThan(50);
        assertThat(new CloudField(seed, cover, Vec2.ZERO).around(ORIGIN))
                .anyMatch(cloud -> channel.topM().y() > cloud.baseM().y()
                        && channel.topM().minus(cloud.baseM()).length() < 0.7 * cloud.radiusM());
    }

    @Test
    void aClearSkyStillGivesABolt() {
        Channel channel = Channel.of(new Bolt(1, TARGET, 0, Vec2.ZERO, 1), 1, ORIGIN);

        assertThat(channel.topM().flat()).isEqualTo(channel.footM().flat());
        assertThat(channel.topM().y()).isGreaterThan(1000);
    }
}
