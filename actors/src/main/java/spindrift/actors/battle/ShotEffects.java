package spindrift.actors.battle;

import com.google.common.collect.Streams;
import java.util.Optional;
import java.util.stream.Stream;
import spindrift.actors.battle.DebrisModel.DebrisKind;
import spindrift.actors.boat.ShipView;
import spindrift.actors.model.ModelInstance;
import spindrift.actors.state.Ball;
import spindrift.actors.state.Impact;
import spindrift.core.math.Pose;
import spindrift.core.math.Rgb;
import spindrift.core.math.Vec2;
import spindrift.core.math.Vec3;
import spindrift.core.noise.RandomStream;
import spindrift.engine.draw.DrawItem;
import spindrift.engine.particle.Emitter.Emission;
import spindrift.engine.particle.Emitter.SourcePoint;
import spindrift.engine.particle.EmitterKind;

/** Draws the shots that one ship has fired: the flash and smoke, the ball, and where it meets the sea or the land. */
record ShotEffects(ShipView ship, EffectPlacer effects) {
    /** The radius of the standard gun's ball, of nine pounds of iron. */
    static final double BALL_RADIUS_M = 0.051;

    private static final double SPIN_DEG_PER_S = 2600;
    private static final Rgb EARTH = new Rgb(0.36, 0.29, 0.2);

    /** A ball's trail thins with this time constant, as it leaves the gun's smoke behind. */
    private static final double TRAIL_THINNING_S = 1.5;

    /** The longest that anything of a shot lasts after it lands, with a gun of up to nine times the standard size. */
    private static final double LONGEST_S = EmitterKind.GUNFIRE.spanS(9);

    Stream<DrawItem> items() {
        double nowS = effects.nowS();
        return FiredShot.of(ship.history(), nowS - LONGEST_S, nowS).stream()
                .filter(shot -> shot.ball().firedS() <= nowS)
                .flatMap(shot -> Streams.concat(
                        gunfire(shot.ball()),
                        flight(shot),
                        shot.impact().stream()
                                .filter(impact -> impact.timeS() <= nowS)
                                .flatMap(this::landing)));
    }

    private Stream<DrawItem> gunfire(Ball ball) {
        Vec3 shipMps = ship.history().motionNear(ball.firedS()).velocityMps().atHeight(0);
        Vec3 direction = ball.velocityMps().normalized();
        Emission blast = Emission.startingAt(ball.firedS(), EmitterKind.GUNFIRE, seedOf(ball, "gun"), ball.size());
        return effects.of(
                blast, thenS -> new SourcePoint(ball.fromM().plus(shipMps.times(thenS - ball.firedS())), direction, 1));
    }

    private Stream<DrawItem> flight(FiredShot shot) {
        Ball ball = shot.ball();
        double nowS = effects.nowS();
        double endS = nowS < shot.landsS() ? Double.POSITIVE_INFINITY : shot.landsS();
        Stream<DrawItem> trail = effects.of(
                new Emission(
                        EmitterKind.BALL_TRAIL,
                        seedOf(ball, "trail"),
                        ball.size(),
                        Optional.empty(),
                        ball.firedS(),
                        endS),
                thenS -> new SourcePoint(
                        ball.positionAt(thenS),
                        ball.velocityAt(thenS).normalized(),
                        0.4 + 0.6 * StrictMath.exp((ball.firedS() - thenS) / TRAIL_THINNING_S)));
        if (nowS >= shot.landsS()) {
            return trail;
        }
        RandomStream random = new RandomStream(seedOf(ball, "spin"));
        Pose pose = Pose.of(
                ball.positionAt(nowS),
                random.between(0, 360),
                random.between(-60, 60),
                SPIN_DEG_PER_S * (nowS - ball.firedS()));
        ModelInstance iron =
                ModelInstance.of(new DebrisModel(DebrisKind.BALL, ball.gun()), pose, BALL_RADIUS_M * ball.size());
        return Stream.concat(trail, Stream.of(iron));
    }

    private Stream<DrawItem> landing(Impact impact) {
        return switch (impact.surface()) {
            case SEA -> plume(impact);
            case LAND -> dust(impact);
            case HULL, MAST -> Stream.empty();
        };
    }

    /** Returns a plume, which leans the way that the ball flew. */
    private Stream<DrawItem> plume(Impact impact) {
        Ball ball = impact.ball();
        long seed = seedOf(ball, "plume");
        RandomStream random = new RandomStream(seed);
        Vec3 direction = Vec3.UP
                .plus(ball.velocityMps().normalized().flat().atHeight(0).times(random.between(0.04, 0.16)))
                .normalized();
        Vec2 atM = impact.atM().flat();
        return Stream.concat(
                effects.onWater(
                        Emission.startingAt(impact.timeS(), EmitterKind.PLUME, seed, ball.size()),
                        atM,
                        direction,
                        random.between(0.82, 1)),
                effects.rings(atM, ball.size(), impact.timeS(), 1, seed));
    }

    private Stream<DrawItem> dust(Impact impact) {
        Ball ball = impact.ball();
        long seed = seedOf(ball, "dust");
        Vec3 direction = impact.normal().plus(Vec3.UP.times(0.6)).normalized();
        SourcePoint source = new SourcePoint(impact.atM(), direction, 1);
        Emission dust = new Emission(
                EmitterKind.IMPACT_DUST,
                seed,
                2.6 * ball.size(),
                Optional.of(EARTH),
                impact.timeS(),
                Double.POSITIVE_INFINITY);
        FragmentBurst stones = new FragmentBurst(
                new DebrisModel(DebrisKind.STONES, ball.gun()),
                seed,
                impact.timeS(),
                impact.atM(),
                direction,
                direction,
                Vec3.ZERO,
                0.4 * ball.size());
        return Stream.concat(effects.of(dust, thenS -> source), stones.items(effects));
    }

    private long seedOf(Ball ball, String purpose) {
        return FiredShot.seedOf(ship.seed(), ball, purpose);
    }
}
