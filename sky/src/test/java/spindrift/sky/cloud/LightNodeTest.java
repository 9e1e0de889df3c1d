package spindrift.sky.cloud;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import spindrift.engine.math.Vec3;
import spindrift.engine.noise.Hash;
import spindrift.sky.atmosphere.Heavens;

class LightNodeTest {
    @Property(seed = "1", tries = 300)
    void anyDirectionIsTheBlendOfItsNodes(@ForAll long bits) {
        Vec3 direction = Vec3.ofBearing(360 * Hash.unit(bits), 180 * Hash.unit(Hash.of(bits, 1)) - 90);

        List<LightNode.Share> shares = LightNode.around(direction);

        assertThat(shares).extracting(share -> share.node().slot()).doesNotHaveDuplicates();
        assertThat(shares.stream().mapToDouble(LightNode.Share::weight).sum()).isCloseTo(1, within(1e-12));
        Vec3 blend = shares.stream()
                .map(share -> share.node().direction().times(share.weight()))
                .reduce(Vec3.ZERO, Vec3::plus);
        assertThat(blend.normalized().minus(direction).length()).isLessThan(0.01);
    }

    @Test
    void theSunAndMoonOfTheClockNeedOnlyNodesOnTheSunsPath() {
        for (double skyS = -5000; skyS < 90_000; skyS += 777) {
            Heavens heavens = Heavens.at(skyS);
            assertThat(Stream.of(heavens.sun(), heavens.moon())
                            .flatMap(direction -> LightNode.around(direction).stream()))
                    .allMatch(share -> share.node().poleward() == 0);
        }
    }
}
