package spindrift.engine.particle;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.DoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import spindrift.core.math.Vec2;
import spindrift.core.math.Vec3;
import spindrift.core.noise.RandomStream;
import spindrift.engine.particle.Emitter.Emission;
import spindrift.engine.particle.Emitter.SourcePoint;
import spindrift.engine.particle.texture.SpriteShape;

class ParticlesTest {
    private static final DoubleFunction<SourcePoint> STILL = timeS -> new SourcePoint(Vec3.ZERO, Vec3.UP, 1);
    private static final DoubleFunction<SourcePoint> CIRCLING = timeS ->
            new SourcePoint(Vec2.ofBearing(20 * timeS).times(15).atHeight(2), Vec3.ofBearing(40 * timeS, 60), 1);
    private static final DoubleFunction<Vec2> CALM = timeS -> Vec2.ZERO;
    private static final DoubleFunction<Vec2> GUSTY = timeS -> new Vec2(4 + 2 * Math.sin(timeS), 1);

    private static Map<Long, ParticleSprite> spritesAt(
            Emission emission, double nowS, DoubleFunction<SourcePoint> source, DoubleFunction<Vec2> wind) {
        return emission.at(nowS, source, wind).map(Particles::of).orElse(List.of()).stream()
                .collect(Collectors.toMap(ParticleSprite::id, sprite -> sprite));
    }

    @Test
    void flightMatchesANumericalIntegrationOfGravityAndDrag() {
        Vec3 windMps = new Vec3(5, 0, -2);
        Vec3 sourceMps = new Vec3(0, 0, 3);
        Vec3 launchMps = new Vec3(-4, 12, 1);
        double stepS = 1e-5;
        Vec3 atM = Vec3.UP;
        Vec3 velocityMps = launchMps.plus(sourceMps);
        for (int step = 0; step < 200_000; step++) {
            atM = atM.plus(velocityMps.times(stepS));
            Vec3 accelerationMps2 = windMps.minus(velocityMps).times(1 / 1.5).plus(Vec3.UP.times(-9.81));
            velocityMps = velocityMps.plus(accelerationMps2.times(stepS));
        }
        Particle particle =
                new Particle(1, 0, new RandomStream(1), 0, 2, 3, Vec3.UP, 1, sourceMps, windMps, 0, Optional.empty());
        ParticleSprite sprite = particle.fall(SpriteShape.STREAK, Vec3.UP, launchMps, 1.5);

        assertThat(sprite.atM().distanceTo(atM)).isLessThan(1e-3);
        assertThat(sprite.velocityMps().distanceTo(velocityMps)).isLessThan(1e-3);
    }

    @Test
    void oldSmokeDriftsByTheIntegralOfARisingWind() {
        Emission blast = Emission.startingAt(1, EmitterKind.MUZZLE_FLASH, 3, 1);
        Map<Long, ParticleSprite> calm = spritesAt(blast, 4, STILL, CALM);
        Map<Long, ParticleSprite> blown = spritesAt(blast, 4, STILL, timeS -> new Vec2(2 * timeS, 0));

        // The integral of 2t from 1 to 4 is 15 m. A puff takes about 0.12 s to pick up the wind, and is born a little
        // late.
        assertThat(blown).hasSizeGreaterThan(20).allSatisfy((id, sprite) -> {
            Vec3 driftM = sprite.atM().minus(calm.get(id).atM());
            assertThat(driftM.x()).isBetween(14.0, 15.0);
            assertThat(Math.hypot(driftM.y(), driftM.z())).isLessThan(1e-9);
        });
    }

    @Test
    void aTrailStaysWhereItsSourcePassed() {
        Emission smoke = Emission.endless(EmitterKind.SMOKE, 3, 1);
        List<ParticleSprite> oldestFirst =
                Particles.of(smoke.at(100, timeS -> new SourcePoint(new Vec3(10 * timeS, 0, 0), Vec3.UP, 1), CALM)
                        .orElseThrow());

        assertThat(oldestFirst.get(oldestFirst.size() - 1).atM().x()).isCloseTo(1000, within(0.5));
        // It was born about 15 s ago, and coasted 8 m.
        assertThat(oldestFirst.get(0).atM().x()).isCloseTo(858, within(15.0));
    }

    @Test
    void aLargerSplashIsTheSameSplashUnderTheSameGravity() {
        Map<Long, ParticleSprite> small = spritesAt(Emission.startingAt(0, EmitterKind.SPLASH, 3, 1), 1, STILL, CALM);
        Map<Long, ParticleSprite> large = spritesAt(Emission.startingAt(0, EmitterKind.SPLASH, 3, 9), 3, STILL, CALM);

        assertThat(large.keySet()).isNotEmpty().isEqualTo(small.keySet());
        assertThat(large)
                .allSatisfy((id, sprite) -> assertThat(
                                sprite.atM().distanceTo(small.get(id).atM().times(9)))
                        .isLessThan(1e-9));
    }

    @ParameterizedTest
    @EnumSource(EmitterKind.class)
    void itReadsABoundedPastAndThenEnds(EmitterKind kind) {
        List<Double> readS = new ArrayList<>();
        Emission emission = new Emission(kind, 3, 4, Optional.empty(), kind.isBurst() ? 3599.9 : 0, 3600);
        Optional<Emitter> emitter = emission.at(
                3600,
                timeS -> {
                    readS.add(timeS);
                    return CIRCLING.apply(timeS);
                },
                timeS -> {
                    readS.add(timeS);
                    return Vec2.ZERO;
                });

        assertThat(Particles.of(emitter.orElseThrow())).isNotEmpty();
        assertThat(readS).allSatisfy(timeS -> assertThat(timeS).isBetween(3600 - kind.spanS(4) - 0.5, 3600.5));
        assertThat(emission.at(3600.01 + kind.spanS(4), CIRCLING, CALM)).isEmpty();
        assertThat(emission.at(emission.fromS() - 0.01, CIRCLING, CALM)).isEmpty();
    }

    /** The times straddle the steps at which the source and the wind are sampled. */
    @ParameterizedTest
    @EnumSource(EmitterKind.class)
    void nothingJumpsInSlowMotion(EmitterKind kind) {
        int compared = 0;
        // A kind with few sprites needs several emitters.
        for (long seed = 3; seed < 23 && compared <= 500; seed++) {
            compared += assertNoJump(
                    kind.isBurst() ? Emission.startingAt(0, kind, seed, 1.3) : Emission.endless(kind, seed, 1.3));
        }
        assertThat(compared).isGreaterThan(500);
    }

    /** Returns how many sprites it compared. */
    private static int assertNoJump(Emission emission) {
        double stepS = 1e-4;
        int compared = 0;
        for (double nowS = 0.125 - stepS / 2; nowS < 10; nowS += 0.125) {
            Map<Long, ParticleSprite> before = spritesAt(emission, nowS, CIRCLING, GUSTY);
            Map<Long, ParticleSprite> after = spritesAt(emission, nowS + stepS, CIRCLING, GUSTY);
            for (ParticleSprite sprite : before.values()) {
                ParticleSprite next = after.get(sprite.id());
                assertThat(next == null ? 0 : next.opticalDepth()).isCloseTo(sprite.opticalDepth(), within(0.15));
                if (next != null) {
                    assertThat(next.atM().distanceTo(sprite.atM())).isLessThan(80 * stepS);
                    assertThat(next.reachM()).isCloseTo(sprite.reachM(), within(80 * stepS));
                    compared++;
                }
            }
            after.keySet().removeAll(before.keySet());
            assertThat(after.values())
                    .allSatisfy(born -> assertThat(born.opticalDepth()).isLessThan(0.15));
        }
        return compared;
    }

    @Test
    void fineDetailFadesAwayAsPixelsGrow() {
        Emitter plume = Emission.startingAt(0, EmitterKind.PLUME, 3, 1)
                .at(1, STILL, CALM)
                .orElseThrow();
        double[] drops = IntStream.range(0, 40)
                .mapToDouble(step -> Particles.of(plume, 0.005 * step).stream()
                        .filter(sprite -> sprite.shape() == SpriteShape.STREAK)
                        .mapToDouble(ParticleSprite::opticalDepth)
                        .sum())
                .toArray();

        assertThat(drops[0]).isPositive();
        assertThat(drops[39]).isZero();
        for (int step = 1; step < drops.length; step++) {
            assertThat(drops[step - 1] - drops[step]).isBetween(0.0, 0.15 * drops[0]);
        }
        assertThat(Particles.of(plume, 100)).isNotEmpty();
    }

    @Test
    void oneGunsSmokeShadesAnothersWhereverTheyAre() {
        Vec3 sun = new Vec3(1, 0, 0);
        DoubleFunction<Double> litWithBankAt = eastM -> {
            List<ParticleSprite> shaded = powder(new Vec3(1e5, 3, -777), 1);
            List<ParticleSprite> all = new ArrayList<>(shaded);
            all.addAll(powder(new Vec3(1e5 + eastM, 3, -777), 2));
            SelfShadow.applyToBank(shaded, all, sun, List.of());
            return shaded.stream()
                    .mapToDouble(ParticleSprite::sunTransmittance)
                    .average()
                    .orElseThrow();
        };

        assertThat(litWithBankAt.apply(40)).isLessThan(0.6 * litWithBankAt.apply(-40));
    }

    private static List<ParticleSprite> powder(Vec3 atM, long seed) {
        return Particles.of(Emission.startingAt(0, EmitterKind.GUNFIRE, seed, 1)
                .at(2, timeS -> new SourcePoint(atM, new Vec3(0, 0, 1), 1), CALM)
                .orElseThrow());
    }

    @Test
    void theSideOfAPlumeAwayFromTheSunIsInItsShadow() {
        List<ParticleSprite> plume = Particles.of(
                Emission.endless(EmitterKind.SMOKE, 3, 1).at(0, STILL, CALM).orElseThrow());
        SelfShadow.apply(plume, new Vec3(1, 0, 0), Vec3.ZERO);
        Map<Boolean, Double> litBySunward = plume.stream()
                .filter(sprite -> Math.abs(sprite.atM().x()) > 0.5 * sprite.radiusM())
                .collect(Collectors.partitioningBy(
                        sprite -> sprite.atM().x() > 0, Collectors.averagingDouble(ParticleSprite::sunTransmittance)));

        assertThat(litBySunward.get(false)).isPositive().isLessThan(litBySunward.get(true) / 2);
    }
}
