package spindrift.actors.combat;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.DoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import spindrift.actors.boat.DeckPlan;
import spindrift.actors.state.AimTarget;
import spindrift.actors.state.FleetState;
import spindrift.core.limit.Names;
import spindrift.core.math.Scalars;
import spindrift.core.math.Vec2;
import spindrift.core.math.Vec3;
import spindrift.core.noise.Hash;

/** Finds where the target of a broadside is, and the spot on it that each gun aims at. */
final class Targeting {
    /** An actor that rides a ship can be placed only this many ticks back, where the ship has been simulated. */
    private static final int LAG_TICKS = 3;

    /** The guns spread their aim over this share of a hull's length. */
    private static final double SPREAD = 0.6;

    /** A moving point. */
    record MovingPoint(Vec3 atM, Vec3 velocityMps) {
        Vec3 after(double seconds) {
            return atM.plus(velocityMps.times(seconds));
        }
    }

    private final List<Combatant> ships;
    private final Vec2 originM;
    private final Map<String, Integer> ids;

    Targeting(List<Combatant> ships, Vec2 originM) {
        this.ships = ships;
        this.originM = originM;
        ids = IntStream.range(0, ships.size())
                .boxed()
                .collect(Collectors.toUnmodifiableMap(
                        id -> Names.normalised(ships.get(id).name()), id -> id));
    }

    private Optional<Integer> shipOf(AimTarget target) {
        return target.actor().map(Names::normalised).map(ids::get);
    }

    boolean isSinking(AimTarget target, CombatTick tick) {
        return shipOf(target).flatMap(id -> tick.damageOf(id).sinkingS()).isPresent();
    }

    /** Returns the target's middle, unless the scene has no such actor. */
    Optional<MovingPoint> centreOf(AimTarget target, CombatTick tick) {
        if (target.actor().isEmpty()) {
            return Optional.of(new MovingPoint(originM.atHeight(0).plus(target.atM()), Vec3.ZERO));
        }
        return shipOf(target)
                .map(tick.motions()::get)
                .map(motion -> new MovingPoint(
                        motion.atM().atHeight(0), motion.velocityMps().atHeight(0)))
                .or(() -> tick.poses().pathOf(target.actor().get()).map(path -> extrapolated(path, tick.sceneS())));
    }

    private static MovingPoint extrapolated(DoubleFunction<Vec3> path, double sceneS) {
        double lagS = (double) LAG_TICKS / FleetState.TICKS_PER_SECOND;
        Vec3 latestM = path.apply(sceneS - lagS);
        Vec3 stepM = latestM.minus(path.apply(sceneS - 2 * lagS));
        return new MovingPoint(latestM.plus(stepM), stepM.times(1 / lagS));
    }

    /** Returns the spot that one shot is aimed at. On a ship, {@code seed} chooses it. */
    Optional<MovingPoint> spotOn(AimTarget target, CombatTick tick, long seed) {
        return shipOf(target)
                .map(id -> new MovingPoint(
                        tick.poseOf(id)
                                .pointToWorld(spotM(id, target.part(), tick, seed)
                                        .times(ships.get(id).scale())),
                        tick.motions().get(id).velocityMps().atHeight(0)))
                .or(() -> centreOf(target, tick));
    }

    private Vec3 spotM(int id, AimTarget.AimedPart part, CombatTick tick, long seed) {
        Combatant ship = ships.get(id);
        double along = Hash.unit(Hash.of(seed, "along"));
        double up = Hash.unit(Hash.of(seed, "up"));
        List<DeckPlan.MastLine> standing = IntStream.range(0, ship.masts().size())
                .filter(mast -> tick.damageOf(id).breakOf(mast).isEmpty())
                .mapToObj(ship.masts()::get)
                .toList();
        if (part == AimTarget.AimedPart.MASTS && !standing.isEmpty()) {
            DeckPlan.MastLine mast = standing.get((int) (along * standing.size()));
            return mast.footM().mix(mast.topM(), Scalars.mix(0.15, 0.4, up));
        }
        double share = part == AimTarget.AimedPart.WATERLINE ? Scalars.mix(0.08, 0.25, up) : Scalars.mix(0.2, 1, up);
        return new Vec3(
                0,
                share * ship.freeboardM(),
                (along - 0.5) * SPREAD * ship.hull().lengthM());
    }
}
