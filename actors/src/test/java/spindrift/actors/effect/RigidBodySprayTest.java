package spindrift.actors.effect;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.function.DoubleFunction;
import org.junit.jupiter.api.Test;
import spindrift.actors.entity.CalmEnvironment;
import spindrift.actors.entity.DrawList;
import spindrift.core.math.Box;
import spindrift.core.math.Pose;
import spindrift.core.math.Vec2;
import spindrift.core.math.Vec3;
import spindrift.engine.particle.Emitter;
import spindrift.engine.particle.EmitterKind;
import spindrift.engine.particle.Particles;
import spindrift.ocean.wake.SplashRing;
import spindrift.ocean.wake.Wake;

class RigidBodySprayTest {
    private record HeavingSea(double amplitudeM) implements CalmEnvironment {
        @Override
        public double waterHeightM(Vec2 atM, double sceneS) {
            return amplitudeM * Math.sin(2 * sceneS);
        }
    }

    private static RigidBodySpray cube(double halfM, double waveM, DoubleFunction<Vec3> path) {
        Vec3 cornerM = new Vec3(halfM, halfM, halfM);
        return new RigidBodySpray(
                "a",
                new Box(cornerM.times(-1), cornerM),
                timeS -> Pose.of(path.apply(timeS), 0, 0, 0),
                new HeavingSea(waveM));
    }

    private static DrawList at(RigidBodySpray body, double sceneS) {
        return new DrawList(body.itemsAt(sceneS));
    }

    private static List<EmitterKind> kindsAt(RigidBodySpray body, double sceneS) {
        return at(body, sceneS).itemsOf(Emitter.class).stream()
                .map(emitter -> emitter.emission().kind())
                .toList();
    }

    /** Returns the height of the highest water, a second after a cube enters. */
    private static double splashHeightM(double halfM, double speedMps) {
        return at(cube(halfM, 0, timeS -> Vec3.UP.times(-speedMps * timeS)), 1).itemsOf(Emitter.class).stream()
                .flatMap(emitter -> Particles.of(emitter).stream())
                .mapToDouble(sprite -> sprite.atM().y())
                .max()
                .orElseThrow();
    }

    @Test
    void aFallingBodySplashesWhereAndWhenItLandsAndLeavesRings() {
        RigidBodySpray body = cube(1, 0, timeS -> new Vec3(3 * timeS, 20.12 - 9.81 * timeS * Math.abs(timeS) / 2, 0));

        assertThat(at(body, 1.7).items()).isEmpty();
        assertThat(kindsAt(body, 2.5)).contains(EmitterKind.SPLASH).doesNotContain(EmitterKind.BREACH);
        // Its centre is half a metre up after 2 s.
        assertThat(at(body, 12).itemsOf(SplashRing.class)).singleElement().satisfies(ring -> {
            assertThat(ring.ageS()).isCloseTo(10, within(0.01));
            assertThat(ring.atM().distanceTo(new Vec2(6, 0))).isLessThan(0.05);
        });
        assertThat(at(body, 40).items()).isEmpty();
    }

    @Test
    void aPoleSplashesOnceEndOnAndAllAlongItselfWhenItFallsFlat() {
        Box pole = new Box(new Vec3(-0.5, -0.5, -6), new Vec3(0.5, 0.5, 6));
        DoubleFunction<List<SplashRing>> ringsAtPitch = pitchDeg -> at(
                        new RigidBodySpray(
                                "a",
                                pole,
                                timeS -> Pose.of(Vec3.UP.times(-8 * timeS), 0, pitchDeg, 0),
                                new HeavingSea(0)),
                        3)
                .itemsOf(SplashRing.class);

        assertThat(ringsAtPitch.apply(-80)).hasSize(1);
        assertThat(ringsAtPitch.apply(0)).hasSize(5);
    }

    @Test
    void aFasterOrLargerBodyThrowsWaterHigher() {
        double usualM = splashHeightM(1, 5);

        assertThat(splashHeightM(1, 15)).isGreaterThan(1.5 * usualM);
        assertThat(splashHeightM(0.2, 5)).isLessThan(usualM / 1.3);
    }

    @Test
    void aRisingBodyCarriesWaterUpUntilItIsDry() {
        RigidBodySpray body = cube(1, 0, timeS -> Vec3.UP.times(4 * timeS));

        assertThat(kindsAt(body, 1)).contains(EmitterKind.BREACH, EmitterKind.RUNOFF);
        assertThat(kindsAt(body, 10)).isEmpty();
    }

    @Test
    void aPloughingBodyThrowsSprayAndLeavesAWake() {
        RigidBodySpray body = cube(1, 0, timeS -> new Vec3(6 * timeS, 0, 0));

        assertThat(kindsAt(body, 5)).containsExactly(EmitterKind.WASH);
        assertThat(at(body, 5).itemsOf(Wake.class)).hasSize(1);
        assertThat(at(cube(1, 0, timeS -> new Vec3(6 * timeS, 3, 0)), 5).items())
                .isEmpty();
    }

    @Test
    void aBodyThatBobsOrThatWavesPassThrowsNothing() {
        assertThat(at(cube(0.5, 0, timeS -> Vec3.UP.times(0.5 * Math.sin(timeS))), 9)
                        .items())
                .isEmpty();
        assertThat(at(cube(0.5, 2, timeS -> Vec3.ZERO), 9).items()).isEmpty();
    }

    @Test
    void earlierFramesChangeNothing() {
        DoubleFunction<Vec3> leaping = timeS -> new Vec3(5 * timeS, 4 * Math.sin(timeS), 0);
        RigidBodySpray used = cube(1, 0.5, leaping);
        List.of(30.0, 2.0, 500.0, 30.4).forEach(used::itemsAt);

        assertThat(used.itemsAt(30.2))
                .isNotEmpty()
                .isEqualTo(cube(1, 0.5, leaping).itemsAt(30.2));
    }
}
