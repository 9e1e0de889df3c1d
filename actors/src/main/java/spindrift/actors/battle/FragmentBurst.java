package spindrift.actors.battle;

import java.util.ArrayList;
import java.util.List;
import java.util.OptionalDouble;
import java.util.function.BiPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import spindrift.actors.model.ModelInstance;
import spindrift.actors.state.Ball;
import spindrift.core.math.Pose;
import spindrift.core.math.Scalars;
import spindrift.core.math.Vec2;
import spindrift.core.math.Vec3;
import spindrift.core.noise.Hash;
import spindrift.core.noise.RandomStream;
import spindrift.engine.draw.DrawItem;
import spindrift.engine.particle.Emitter.Emission;
import spindrift.engine.particle.EmitterKind;

/**
 * The splinters or stones of one impact. Each tumbles, and flies under gravity and linear drag.
 *
 * @param outwards the direction about which most are thrown
 * @param onwards the direction about which the rest are thrown
 * @param carriedMps the velocity of what they came from
 * @param longestM the size of the largest
 */
record FragmentBurst(
        DebrisModel model,
        long seed,
        double fromS,
        Vec3 atM,
        Vec3 outwards,
        Vec3 onwards,
        Vec3 carriedMps,
        double longestM) {
    static final double LIFE_S = 5;

    /** The first fragments are the largest, and this many of them splash. */
    private static final int SPLASHING = 10;

    private static final double SHRINKING_S = 0.5;
    private static final int BISECTIONS = 16;

    private record FragmentFlight(Vec3 launchMps, double dragS, Vec3 axis, double turnsPerS, double sizeM) {
        Vec3 offsetM(double ageS) {
            Vec3 terminalMps = Vec3.UP.times(-Ball.GRAVITY_MPS2 * dragS);
            return terminalMps
                    .times(ageS)
                    .plus(launchMps.minus(terminalMps).times(dragS * (1 - StrictMath.exp(-ageS / dragS))));
        }

        /** Returns its age when it has come down to an offset in height, unless it never does. */
        OptionalDouble ageAtS(double heightM) {
            double aboveS = 0;
            double belowS = LIFE_S - SHRINKING_S;
            if (heightM > 0 || offsetM(belowS).y() > heightM) {
                return OptionalDouble.empty();
            }
            for (int step = 0; step < BISECTIONS; step++) {
                double middleS = (aboveS + belowS) / 2;
                boolean above = offsetM(middleS).y() > heightM;
                aboveS = above ? middleS : aboveS;
                belowS = above ? belowS : middleS;
            }
            return OptionalDouble.of(belowS);
        }
    }

    /** Returns the fragments as one model instance, while they fly. */
    Stream<DrawItem> items(EffectPlacer effects) {
        double ageS = effects.nowS() - fromS;
        if (ageS < 0 || ageS >= LIFE_S) {
            return Stream.empty();
        }
        double shown = Scalars.smoothstep(-0.004, 0.02, ageS) * Scalars.smoothstep(LIFE_S, LIFE_S - SHRINKING_S, ageS);
        List<Double> controls = new ArrayList<>();
        for (int index = 0; index < FragmentMeshes.FRAGMENTS; index++) {
            FragmentFlight flight = flightOf(index);
            Vec3 offsetM = flight.offsetM(ageS);
            Vec3 turn = flight.axis.times(Scalars.TAU * flight.turnsPerS * (1 + 2 * (1 - StrictMath.exp(-ageS / 2))));
            controls.addAll(
                    List.of(offsetM.x(), offsetM.y(), offsetM.z(), turn.x(), turn.y(), turn.z(), shown * flight.sizeM));
        }
        return Stream.of(new ModelInstance(model, Pose.of(atM, 0, 0, 0), 1, 0, controls, 1, 1));
    }

    /** Returns the splashes of the largest fragments, except those that come down where {@code isCovered} at a time. */
    Stream<DrawItem> splashes(EffectPlacer effects, BiPredicate<Vec2, Double> isCovered) {
        if (effects.nowS() < fromS || effects.nowS() > fromS + LIFE_S + EmitterKind.SMALL_SPLASH.spanS(1)) {
            return Stream.empty();
        }
        double waterM = effects.environment().waterHeightM(atM.flat(), fromS);
        return IntStream.range(0, SPLASHING).boxed().flatMap(index -> {
            FragmentFlight flight = flightOf(index);
            return flight.ageAtS(waterM - atM.y()).stream().boxed().flatMap(ageS -> {
                Vec2 placeM = atM.plus(flight.offsetM(ageS)).flat();
                Emission splash = Emission.startingAt(
                        fromS + ageS,
                        EmitterKind.SMALL_SPLASH,
                        Hash.of(seed, index, 1),
                        Math.min(0.15 + 0.45 * flight.sizeM, 1));
                return effects.isLive(splash) && !isCovered.test(placeM, splash.fromS())
                        ? effects.onWater(splash, placeM, Vec3.UP, 1)
                        : Stream.empty();
            });
        });
    }

    private FragmentFlight flightOf(int index) {
        RandomStream random = new RandomStream(Hash.of(seed, index));
        double large = 1 - (double) index / FragmentMeshes.FRAGMENTS;
        Vec3 scatter = new Vec3(random.gaussian(), random.gaussian(), random.gaussian());
        Vec3 aim = (index % 4 == 3 ? onwards : outwards)
                .plus(scatter.times(0.55))
                .plus(Vec3.UP.times(0.6))
                .normalized();
        Vec3 axis = new Vec3(random.gaussian(), random.gaussian(), 0.3 * random.gaussian()).normalized();
        return new FragmentFlight(
                aim.times(random.between(6, Scalars.mix(34, 15, large))).plus(carriedMps),
                Scalars.mix(0.45, 1.4, large),
                axis,
                random.between(0.8, Scalars.mix(5, 2.2, large)),
                longestM * Scalars.mix(0.27, 1, large * large));
    }
}
