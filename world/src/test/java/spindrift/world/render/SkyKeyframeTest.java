package spindrift.world.render;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.function.DoubleFunction;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import spindrift.core.frame.Frame;
import spindrift.core.math.Vec3;
import spindrift.sky.lightning.Bolt;
import spindrift.sky.state.SkyKey;
import spindrift.sky.state.SkyKeys;

/** Compares a sky that is interpolated between keyframes with the same sky drawn afresh. */
@Tag("gl")
class SkyKeyframeTest {
    private static final double INTERVAL_S = 1.0 / SkyKeys.PER_SECOND;

    /**
     * The camera looks up, so that the frame is all sky. It flies at 40 m/s, and turns at some degrees a second. Its long
     * lens makes the clouds move by whole pixels.
     */
    private static TestScene flying(double seconds, double turnDegPerS) {
        return new TestScene().later(seconds).camera(new Vec3(0, 9, 40 * seconds), 250 + turnDegPerS * seconds, 18, 85);
    }

    private static SkyKeys keysOf(DoubleFunction<TestScene> scene, double share) {
        return SkyKeys.around(
                        scene.apply(share * INTERVAL_S).skyKey(),
                        scene.apply(0).skyKey(),
                        scene.apply(INTERVAL_S).skyKey(),
                        share)
                .orElseThrow();
    }

    private static Frame interpolated(DoubleFunction<TestScene> scene, double share) {
        return TestRenderer.render(scene.apply(share * INTERVAL_S).skyKeys(keysOf(scene, share)));
    }

    @ParameterizedTest
    @ValueSource(doubles = {0, 25})
    void cloudsAreWhereTheyWouldBeDrawn(double turnDegPerS) {
        DoubleFunction<TestScene> scene = seconds -> flying(seconds, turnDegPerS);
        Frame afresh = TestRenderer.render(scene.apply(0.5 * INTERVAL_S));
        Frame between = interpolated(scene, 0.5);
        // The same view from the earlier keyframe's place shows how far the clouds move.
        Frame unmoved = TestRenderer.render(flying(0, 0).camera(9, 250 + turnDegPerS * 0.5 * INTERVAL_S, 18, 85));

        assertThat(TestRenderer.difference(between, afresh))
                .isPositive()
                .isLessThan(0.35 * TestRenderer.difference(unmoved, afresh));
    }

    @Test
    void aFrameDoesNotDependOnWhichKeyframesAreAlreadyDrawn() {
        DoubleFunction<TestScene> scene = seconds -> flying(seconds, 5);
        Frame cold = interpolated(scene, 0.7);
        interpolated(seconds -> flying(seconds - INTERVAL_S, 5), 0.5);
        interpolated(scene, 0.2);

        assertThat(interpolated(scene, 0.7).rgb()).isEqualTo(cold.rgb());
    }

    @Test
    void lightningLightsInterpolatedCloudsAsItDoesFreshOnes() {
        DoubleFunction<TestScene> dark = seconds -> new TestScene()
                .night(0.5)
                .storm(1, 0, -5000)
                .camera(12, 0, 8, 24)
                .later(seconds);
        Bolt bolt = dark.apply(0).bolt(3000, 0.6).snapshot(1).sky().bolts().get(0);
        TestScene now = dark.apply(0.5 * INTERVAL_S);
        Frame unlit = TestRenderer.render(now);
        Frame afresh = TestRenderer.render(now.snapshot(1).withBolts(List.of(bolt)));
        Frame between =
                TestRenderer.render(now.skyKeys(keysOf(dark, 0.5)).snapshot(1).withBolts(List.of(bolt)));

        assertThat(TestRenderer.difference(between, afresh)).isLessThan(0.15 * TestRenderer.difference(unlit, afresh));
    }

    @Test
    void aTurnThatLeavesGapsBetweenTheKeyframesIsDrawnAfresh() {
        DoubleFunction<TestScene> scene =
                seconds -> new TestScene().later(seconds).camera(9, 270 + 90 * seconds, 20 + 60 * seconds, 28);

        assertThat(interpolated(scene, 0.5).rgb())
                .isEqualTo(TestRenderer.render(scene.apply(0.5 * INTERVAL_S)).rgb());
    }

    @Test
    void aSkyThatChangesTooFastHasNoKeyframes() {
        SkyKey first = new TestScene().skyKey();
        List<TestScene> fast = List.of(
                new TestScene().later(60),
                new TestScene().cover(0.4),
                new TestScene().rain(0.5),
                new TestScene().location(40, 0),
                new TestScene().camera(9, 235, 0, 50),
                new TestScene().storm(0.5, 0, -5000));

        assertThat(fast)
                .allSatisfy(later -> assertThat(SkyKeys.around(first, first, later.skyKey(), 0.5))
                        .isEmpty());
        assertThat(SkyKeys.around(
                        first, first, new TestScene().later(INTERVAL_S).skyKey(), 0.5))
                .isPresent();
        SkyKey high = new TestScene().camera(900, 235, 0, 28).skyKey();
        assertThat(SkyKeys.around(high, high, high, 0.5)).isEmpty();
    }
}
