package spindrift.actors.combat;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.DoublePredicate;
import java.util.function.ToDoubleFunction;
import spindrift.actors.boat.DeckPlan;
import spindrift.actors.entity.ActorEnvironment;
import spindrift.actors.state.Ball;
import spindrift.actors.state.Damage;
import spindrift.actors.state.FleetState;
import spindrift.actors.state.Impact;
import spindrift.core.ground.TerrainQuery;
import spindrift.core.math.Pose;
import spindrift.core.math.Scalars;
import spindrift.core.math.Vec2;
import spindrift.core.math.Vec3;

/** Finds the first thing that a ball strikes during one tick. */
record HitTest(List<Combatant> ships, ActorEnvironment environment) {
    /** The thickness of a bulwark, and the step along a ball's path, in a hull of the standard size. */
    private static final double BULWARK_M = 0.2;

    private static final double STEP_M = 0.08;

    /** How near to a mast's surface a ball's centre must pass. */
    private static final double GRAZING_M = 0.25;

    /** No wave is this high. */
    private static final double HIGHEST_WAVE_M = 30;

    /** The halvings that place a hit within a step. */
    private static final int HALVINGS = 20;

    /**
     * An impact, and where on a body it is.
     *
     * @param atM with {@code normal} and {@code direction}, the ball's, in the frame of the body at its standard size
     * @param mast the index of the mast that was struck
     */
    record BallHit(Impact impact, Vec3 atM, Vec3 normal, Vec3 direction, int mast) {}

    Optional<BallHit> first(Ball ball, CombatTick tick) {
        Vec2 nowM = ball.positionAt(tick.sceneS()).flat();
        double flownM = ball.velocityMps().flat().length() / FleetState.TICKS_PER_SECOND;
        List<BallHit> hits = new ArrayList<>();
        for (int id = 0; id < ships.size(); id++) {
            Combatant ship = ships.get(id);
            if (id != ball.shooter()
                    && !ship.ghost()
                    && tick.motions().get(id).atM().distanceTo(nowM) < ship.lengthM() + flownM) {
                onBody(ball, id, tick).ifPresent(hits::add);
            }
        }
        onSurface(ball, tick, Impact.StruckSurface.SEA, atM -> environment.waterHeightM(atM, tick.sceneS()))
                .ifPresent(hits::add);
        onSurface(
                        ball,
                        tick,
                        Impact.StruckSurface.LAND,
                        atM -> environment.terrain().heightM(atM, TerrainQuery.Detail.ADAPTIVE))
                .ifPresent(hits::add);
        return hits.stream().min(Comparator.comparingDouble(hit -> hit.impact.timeS()));
    }

    private static Optional<BallHit> onSurface(
            Ball ball, CombatTick tick, Impact.StruckSurface surface, ToDoubleFunction<Vec2> heightM) {
        DoublePredicate under = timeS -> {
            Vec3 atM = ball.positionAt(timeS);
            return (surface != Impact.StruckSurface.SEA || atM.y() < HIGHEST_WAVE_M)
                    && atM.y() <= heightM.applyAsDouble(atM.flat());
        };
        if (!under.test(tick.sceneS())) {
            return Optional.empty();
        }
        double timeS = entry(tick.previousS(), tick.sceneS(), under);
        Vec2 atM = ball.positionAt(timeS).flat();
        ToDoubleFunction<Vec2> fall =
                step -> heightM.applyAsDouble(atM.minus(step)) - heightM.applyAsDouble(atM.plus(step));
        Vec3 normal = new Vec3(fall.applyAsDouble(new Vec2(1, 0)), 2, fall.applyAsDouble(new Vec2(0, 1))).normalized();
        Impact impact = new Impact(ball, timeS, surface, Optional.empty(), normal);
        return Optional.of(new BallHit(impact, Vec3.ZERO, normal, Vec3.ZERO, 0));
    }

    /** Returns where a condition becomes true, given that it is true at {@code to}. */
    private static double entry(double from, double to, DoublePredicate inside) {
        double outer = from;
        double inner = to;
        for (int halving = 0; halving < HALVINGS; halving++) {
            double middle = (outer + inner) / 2;
            if (inside.test(middle)) {
                inner = middle;
            } else {
                outer = middle;
            }
        }
        return inner;
    }

    private Optional<BallHit> onBody(Ball ball, int id, CombatTick tick) {
        Combatant ship = ships.get(id);
        Pose pose = tick.poseOf(id);
        Vec3 fromM = localM(tick.previousPoseOf(id), ball.positionAt(tick.previousS()), ship);
        Vec3 toM = localM(pose, ball.positionAt(tick.sceneS()), ship);
        Vec3 direction = toM.minus(fromM).normalized();
        int steps = (int) Math.ceil(fromM.distanceTo(toM) / STEP_M);
        for (int step = 1; step <= steps; step++) {
            double share = (double) step / steps;
            Vec3 atM = fromM.mix(toM, share);
            OptionalInt mast = mastAt(ship, tick.damageOf(id), atM);
            boolean hull = inHull(ship.deck(), atM);
            if (hull || mast.isPresent()) {
                if (hull) {
                    share = entry(share - 1.0 / steps, share, along -> inHull(ship.deck(), fromM.mix(toM, along)));
                    atM = fromM.mix(toM, share);
                }
                Vec3 normal = hull ? hullNormal(ship.deck(), atM) : direction.times(-1);
                Impact impact = new Impact(
                        ball,
                        Scalars.mix(tick.previousS(), tick.sceneS(), share),
                        hull ? Impact.StruckSurface.HULL : Impact.StruckSurface.MAST,
                        Optional.of(id),
                        pose.directionToWorld(normal));
                return Optional.of(new BallHit(impact, atM, normal, direction, mast.orElse(0)));
            }
        }
        return Optional.empty();
    }

    private static Vec3 localM(Pose pose, Vec3 worldM, Combatant ship) {
        return pose.directionToLocal(worldM.minus(pose.positionM())).times(1 / ship.scale());
    }

    private static boolean inHull(DeckPlan deck, Vec3 atM) {
        double insideM = deck.halfWidthM(atM.y(), atM.z()) - Math.abs(atM.x());
        return insideM > 0 && (insideM < BULWARK_M || atM.y() < deck.deckHeightM(atM.x(), atM.z()));
    }

    private static Vec3 hullNormal(DeckPlan deck, Vec3 atM) {
        double y = atM.y();
        double z = atM.z();
        double widthM = deck.halfWidthM(y, z);
        if (widthM - Math.abs(atM.x()) > BULWARK_M && y > deck.deckHeightM(atM.x(), z) - STEP_M) {
            return Vec3.UP;
        }
        // The slope is taken from below, since the width drops to 0 at the rail.
        double flare = (widthM - deck.halfWidthM(y - STEP_M, z)) / STEP_M;
        double taper = (deck.halfWidthM(y, z + STEP_M) - deck.halfWidthM(y, z - STEP_M)) / (2 * STEP_M);
        return new Vec3(atM.x() < 0 ? -1 : 1, -flare, -taper).normalized();
    }

    private static OptionalInt mastAt(Combatant ship, Damage damage, Vec3 atM) {
        for (int index = 0; index < ship.masts().size(); index++) {
            DeckPlan.MastLine mast = ship.masts().get(index);
            double up = (atM.y() - mast.footM().y())
                    / (mast.topM().y() - mast.footM().y());
            if (up >= 0
                    && up <= 1
                    && mast.footM().mix(mast.topM(), up).distanceTo(atM) < mast.radiusM() + GRAZING_M
                    && damage.breakOf(index).isEmpty()) {
                return OptionalInt.of(index);
            }
        }
        return OptionalInt.empty();
    }
}
