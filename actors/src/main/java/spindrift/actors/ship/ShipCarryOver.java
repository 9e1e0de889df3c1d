package spindrift.actors.ship;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import spindrift.actors.entity.Continuation;
import spindrift.actors.motion.SailingOrders;
import spindrift.actors.motion.Steering;
import spindrift.actors.state.CarriedState;
import spindrift.actors.state.Damage;
import spindrift.actors.state.Hand;
import spindrift.actors.state.Logbook;
import spindrift.actors.state.PlanarMotion;
import spindrift.actors.state.ShipCondition;
import spindrift.core.math.Scalars;
import spindrift.core.math.Vec2;

/** Turns a floating body's state at the end of a scene into its declaration in the next, which has no old orders. */
final class ShipCarryOver {
    /** The interval at which the track is sampled. */
    private static final int TRACK_TICKS = ShipActor.TICKS_PER_SECOND;

    /** The least distance between the points of a carried track, and the most points that it has. */
    private static final double TRACK_STEP_M = 5;

    private static final int TRACK_POINTS = 400;

    /** The speed below which a body that was never steered is still at rest. */
    private static final double AT_REST_MPS = 0.01;

    private ShipCarryOver() {}

    static ShipEntity continued(ShipEntity ship, Continuation next) {
        Fleet fleet = Fleet.of(next.earlier());
        int id = fleet.ships().indexOf(ship);
        long tick = Math.round(next.elapsedS() * ShipActor.TICKS_PER_SECOND);
        PlanarMotion motion = fleet.stateAt(tick).motions().get(id);
        ShipCondition condition = fleet.stateAt(tick).conditions().get(id);
        boolean atRest = ship.staysAtRest() && Math.abs(motion.speedMps()) < AT_REST_MPS;
        ShipEntity.Start start = new ShipEntity.Start(
                next.position(motion.atM().minus(next.earlier().locationM())),
                Scalars.wrapDegrees(motion.headingDeg()),
                atRest ? 0 : motion.speedMps());
        Steering steering = atRest
                ? Steering.NONE
                : new Steering(List.of(new Steering.Helm(0, motion.throttle(), 0)), List.of(), 1, List.of());
        if (motion.pilot().anchored()) {
            steering = Steering.under(
                    SailingOrders.toAnchor(
                            next.position(ship.steering().orders().anchorM().orElseThrow())),
                    1);
        }
        CarriedState carried = new CarriedState(
                damage(condition.damage(), next),
                condition.guns().stream()
                        .map(gun -> new CarriedState.CarriedGun(
                                gun.firedS().map(next::time),
                                next.time(gun.loadedS()),
                                gun.trainDeg(),
                                gun.elevationDeg()))
                        .toList(),
                condition.crew().stream()
                        .map(hand -> new Hand(
                                hand.name(),
                                hand.trade(),
                                hand.hp(),
                                hand.hurtS().map(next::time)))
                        .toList(),
                logbook(condition.logbook(), trackOf(fleet, id, tick), next),
                Optional.of(new CarriedState.CarriedMotion(motion.turnDegPerS(), motion.throttle(), motion.rudder())));
        return new ShipEntity(
                ship.name(),
                ship.hull(),
                ship.lengthM(),
                start,
                steering,
                ship.model().map(model -> model.startedEarlier(next.elapsedS())),
                ship.ghost(),
                ship.livery(),
                ship.lamps().map(next::curve),
                ship.armament().withOrders(List.of()),
                new VoyagePlan(carried, List.of(), List.of()));
    }

    private static Damage damage(Damage damage, Continuation next) {
        return new Damage(
                damage.hull(),
                damage.flooding(),
                damage.floodCentreM(),
                damage.holes().stream()
                        .map(hole -> new Damage.ShotHole(hole.atM(), hole.normal(), next.time(hole.timeS())))
                        .toList(),
                damage.fires().stream()
                        .map(fire -> new Damage.ShipFire(
                                fire.atM(), next.time(fire.fromS()), fire.outS().map(next::time)))
                        .toList(),
                damage.brokenMasts().stream()
                        .map(mast -> new Damage.BrokenMast(
                                mast.mast(), mast.heightM(), next.time(mast.timeS()), mast.towardsDeg()))
                        .toList(),
                damage.sinkingS().map(next::time));
    }

    private static Logbook logbook(Logbook logbook, List<Vec2> trackM, Continuation next) {
        return new Logbook(
                logbook.contracts().stream()
                        .map(contract -> new Logbook.Contract(
                                contract.title(),
                                contract.toM(),
                                contract.withinM(),
                                contract.fulfilledS().map(next::time)))
                        .toList(),
                logbook.claims().stream()
                        .map(claim -> new Logbook.IslandClaim(
                                claim.centreM(), claim.radiusM(), claim.colour(), next.time(claim.sinceS())))
                        .toList(),
                thinned(Stream.concat(logbook.earlierTrackM().stream(), trackM.stream())
                        .toList()));
    }

    private static List<Vec2> trackOf(Fleet fleet, int id, long lastTick) {
        return LongStream.concat(
                        LongStream.iterate(0, tick -> tick < lastTick, tick -> tick + TRACK_TICKS),
                        LongStream.of(lastTick))
                .mapToObj(tick -> fleet.stateAt(tick).motions().get(id).atM())
                .toList();
    }

    /** Keeps both ends of a track, and points at even distances between them. */
    private static List<Vec2> thinned(List<Vec2> trackM) {
        double lengthM = 0;
        for (int index = 1; index < trackM.size(); index++) {
            lengthM += trackM.get(index).distanceTo(trackM.get(index - 1));
        }
        double stepM = Math.max(TRACK_STEP_M, lengthM / (TRACK_POINTS - 2));
        List<Vec2> kept = new ArrayList<>(trackM.subList(0, 1));
        for (int index = 1; index < trackM.size(); index++) {
            double fromKeptM = trackM.get(index).distanceTo(kept.get(kept.size() - 1));
            if (fromKeptM >= stepM || (index == trackM.size() - 1 && fromKeptM > 0)) {
                kept.add(trackM.get(index));
            }
        }
        return kept;
    }
}
