package spindrift.core.camera;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.stream.IntStream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import spindrift.core.curve.Curve;
import spindrift.core.math.Vec3;

class CameraRigTest {
    @Provide
    Arbitrary<List<Vec3>> paths() {
        Arbitrary<Integer> across = Arbitraries.integers().between(-100, 100);
        return Combinators.combine(across, Arbitraries.integers().between(1, 30), across)
                .as((x, y, z) -> new Vec3(x, y, z))
                .list()
                .uniqueElements()
                .ofMinSize(2)
                .ofMaxSize(6);
    }

    @Property(seed = "1", tries = 200)
    void aDollyNeverSpeedsNorLeavesTheHeightsOfItsPoints(@ForAll("paths") List<Vec3> points, @ForAll boolean loop) {
        CameraRig rig = rig(new Motion.Dolly(points, Curve.constant(10), loop), new Aim.Ahead());
        DoubleSummaryStatistics heights = points.stream().mapToDouble(Vec3::y).summaryStatistics();
        Vec3 before = points.get(0);

        for (int step = 0; step < 60; step++) {
            CameraPose pose = rig.poseAt(step / 30.0);
            assertThat(pose.position().minus(before).length()).isLessThan(1.01 * 10 / 30);
            assertThat(pose.position().y()).isBetween(heights.getMin() - 1e-9, heights.getMax() + 1e-9);
            assertOrthonormal(pose);
            before = pose.position();
        }
        if (!loop) {
            assertThat(rig.poseAt(1e4).position()).isEqualTo(points.get(points.size() - 1));
        }
    }

    @Property(seed = "2", tries = 50)
    void posesAreTheSameInAnyOrder(@ForAll("paths") List<Vec3> points) {
        Motion eye = new Motion.Dolly(points, Curve.constant(30), true);
        Aim aim = new Aim.LookAt(Motion.fixed(points.get(1).flat().atHeight(0)));
        CameraRig backwards = rig(eye, aim);
        CameraRig forwards = rig(eye, aim);
        List<CameraPose> poses = IntStream.range(0, 60)
                .mapToObj(step -> forwards.poseAt(step / 7.0))
                .toList();

        for (int step = 59; step >= 0; step--) {
            assertThat(backwards.poseAt(step / 7.0)).isEqualTo(poses.get(step));
            assertOrthonormal(poses.get(step));
        }
    }

    @Example
    void lookingStraightDownPutsNorthAtTheTop() {
        CameraPose pose = rig(Motion.fixed(new Vec3(0, 50, 0)), new Aim.LookAt(Motion.fixed(Vec3.ZERO)))
                .poseAt(0);
        assertThat(pose.up().minus(new Vec3(0, 0, -1)).length()).isZero();
    }

    @Example
    void anEighteenMillimetreLensSeesNinetyDegrees() {
        assertThat(new CameraPose(Vec3.ZERO, new Vec3(0, 0, -1), Vec3.UP, 18).tanHalfWidth())
                .isEqualTo(1);
    }

    private static CameraRig rig(Motion eye, Aim aim) {
        return new CameraRig(new CameraTrack(eye, aim, Curve.constant(0), Curve.constant(35)));
    }

    private static void assertOrthonormal(CameraPose pose) {
        assertThat(pose.forward().length()).isCloseTo(1, within(1e-9));
        assertThat(pose.up().length()).isCloseTo(1, within(1e-9));
        assertThat(pose.up().dot(pose.forward())).isCloseTo(0, within(1e-9));
    }
}
