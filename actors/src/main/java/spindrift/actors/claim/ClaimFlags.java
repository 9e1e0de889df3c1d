package spindrift.actors.claim;

import com.google.common.base.Suppliers;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.DoublePredicate;
import java.util.function.Supplier;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import spindrift.actors.boat.ShipView;
import spindrift.actors.entity.DrawList;
import spindrift.actors.model.ModelInstance;
import spindrift.actors.state.Logbook;
import spindrift.core.ground.TerrainQuery;
import spindrift.core.math.Pose;
import spindrift.core.math.Scalars;
import spindrift.core.math.Vec2;
import spindrift.core.math.Vec3;

/** Gives the draw items of a scene's flagstaffs, and of the flags on the islands that each ship holds. */
public final class ClaimFlags {
    static final double HOIST_S = 4;

    /** The time in which a flag is lowered, before another ship's claim. */
    static final double STRIKE_S = 2.5;

    /** The heights of the middle of a flag's hoist, when it is lowered and when it is at the top. */
    private static final double LOWERED_M = 3.4;

    private static final double HOISTED_M = Flagstaff.HEIGHT_M - 0.25 - OwnersFlag.DEPTH_M / 2;

    /** An island that is further than this from the ship and from the scene's origin is lost in the haze. */
    private static final double RANGE_M = 50_000;

    private static final int BISECTIONS = 10;

    /** An island's staff, which is found on first use, since that needs the island's exact heights. */
    private record LazyStaff(ClaimedIsland island, Supplier<Optional<ModelInstance>> staff) {}

    private final List<LazyStaff> staffs;

    public ClaimFlags(List<ClaimedIsland> islands, TerrainQuery terrain) {
        staffs = islands.stream()
                .map(island -> new LazyStaff(
                        island,
                        Suppliers.memoize(() -> island.footM(terrain).map(footM -> staffAt(footM, terrain)))::get))
                .toList();
    }

    private static ModelInstance staffAt(Vec3 footM, TerrainQuery terrain) {
        ToDoubleFunction<Vec2> aboveM =
                offM -> terrain.heightM(footM.flat().plus(offM), TerrainQuery.Detail.FINE) - footM.y();
        double lowestM = IntStream.range(0, 12)
                .mapToObj(index -> Vec2.ofBearing(30 * index).times(Flagstaff.CAIRN_RADIUS_M + 0.5))
                .mapToDouble(aboveM)
                .reduce(0, Math::min);
        List<Double> stakesM = IntStream.range(0, Flagstaff.STAYS)
                .mapToObj(Flagstaff::stakeM)
                .map(aboveM::applyAsDouble)
                .toList();
        return ModelInstance.of(new Flagstaff(lowestM, stakesM), Pose.of(footM, 0, 0, 0), 1);
    }

    /** Returns the staffs that belong to a ship's draw list, and her flags. */
    public DrawList drawList(ShipView ship, double sceneS) {
        List<ModelInstance> items = new ArrayList<>();
        for (LazyStaff lazy : staffs) {
            Vec2 centreM = lazy.island.centreM();
            if (Math.min(
                            centreM.distanceTo(ship.history().motionNear(sceneS).atM()),
                            centreM.distanceTo(ship.environment().locationM()))
                    > RANGE_M) {
                continue;
            }
            if (lazy.island.ship().equals(ship.look().name())) {
                lazy.staff.get().ifPresent(items::add);
            }
            claimAt(ship, lazy.island, sceneS)
                    .filter(claim -> claim.sinceS() <= sceneS || claim.sinceS() == 0)
                    .flatMap(claim -> lazy.staff
                            .get()
                            .map(staff ->
                                    flag(ship, staff.pose(), claim, hoisted(ship, lazy.island, claim, sceneS), sceneS)))
                    .ifPresent(items::add);
        }
        return DrawList.of(items.stream());
    }

    /** Returns the world positions of the feet of the flagstaffs in a draw list. */
    public static List<Vec3> staffsIn(DrawList drawList) {
        return drawList.itemsOf(ModelInstance.class).stream()
                .filter(instance -> instance.model() instanceof Flagstaff)
                .map(instance -> instance.pose().positionM())
                .toList();
    }

    private static Optional<Logbook.IslandClaim> claimAt(ShipView ship, ClaimedIsland island, double sceneS) {
        return ship.history().conditionAt(sceneS).logbook().claims().stream()
                .filter(claim -> island.isAt(claim.centreM()))
                .findFirst();
    }

    /** Returns how far a flag is up, from 0 to 1. One that is there when the scene starts is already flying. */
    private static double hoisted(ShipView ship, ClaimedIsland island, Logbook.IslandClaim claim, double sceneS) {
        double raised = claim.sinceS() <= 0 ? 1 : Scalars.smoothstep(0, HOIST_S, sceneS - claim.sinceS());
        DoublePredicate held = thenS -> claimAt(ship, island, thenS).equals(Optional.of(claim));
        if (held.test(sceneS + STRIKE_S)) {
            return raised;
        }
        double heldS = sceneS;
        for (int halving = 1; halving <= BISECTIONS; halving++) {
            double laterS = heldS + STRIKE_S / (1 << halving);
            heldS = held.test(laterS) ? laterS : heldS;
        }
        return Math.min(raised, Scalars.smoothstep(0, STRIKE_S, heldS - sceneS));
    }

    /** Returns a flag. It leaves the cairn as a bundle, and breaks out as it rises. */
    private static ModelInstance flag(
            ShipView ship, Pose staff, Logbook.IslandClaim claim, double hoisted, double sceneS) {
        Vec2 windMps = ship.environment().windMps(sceneS).times(Scalars.smoothstep(0.05, 0.85, hoisted));
        Vec3 hoistM = staff.positionM()
                .plus(Flagstaff.TOPMAST_M)
                .plus(Vec3.UP.times(Scalars.mix(LOWERED_M, HOISTED_M, hoisted)));
        // The flags of two islands do not flutter in step.
        double flutterS = sceneS
                + 10
                        * Scalars.fract(0.0137
                                * (claim.centreM().x() + 3 * claim.centreM().z()));
        return new ModelInstance(
                new OwnersFlag(claim.colour()),
                Pose.of(hoistM, 0, 0, 0),
                Scalars.mix(0.05, 1, Scalars.smoothstep(0, 0.55, hoisted)),
                0,
                List.of(windMps.x(), windMps.z(), flutterS),
                1,
                0);
    }
}
