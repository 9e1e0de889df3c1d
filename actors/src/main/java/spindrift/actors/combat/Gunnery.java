package spindrift.actors.combat;

import com.google.common.collect.Lists;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import spindrift.actors.boat.DeckPlan;
import spindrift.actors.boat.GunSize;
import spindrift.actors.entity.ActorEnvironment;
import spindrift.actors.entity.LocalWeather;
import spindrift.actors.state.AimTarget;
import spindrift.actors.state.Ball;
import spindrift.actors.state.FleetState;
import spindrift.actors.state.GunState;
import spindrift.actors.state.Hand;
import spindrift.actors.state.PlanarMotion;
import spindrift.actors.state.PlayerInput;
import spindrift.actors.state.PlayerInputs;
import spindrift.actors.state.ShipCondition;
import spindrift.core.math.Pose;
import spindrift.core.math.Scalars;
import spindrift.core.math.Vec2;
import spindrift.core.math.Vec3;
import spindrift.core.noise.Hash;

/** Works one ship's guns: it passes her orders to them, trains them and fires them. */
final class Gunnery {
    /** The mean interval between the guns of a broadside. */
    private static final double RIPPLE_S = 0.22;

    /** The notice of each broadside that an order repeats. */
    private static final double REPEAT_NOTICE_S = 1;

    private static final double TRAINING_DEG_PER_TICK = 0.6;
    private static final double LOWEST_DEG = -12;
    private static final double HIGHEST_DEG = 25;

    /** The rounds in which the muzzle's place and the target's lead are refined. */
    private static final int AIMING_ROUNDS = 3;

    /** A ship's guns after a tick, and the balls that they fired in it. */
    record GunneryResult(List<GunState> guns, List<Ball> fired) {}

    private final int id;
    private final Combatant ship;
    private final Targeting targeting;
    private final ActorEnvironment environment;
    private final Armament.Battery battery;
    private final DeckPlan.GunRow row;
    private final Map<Long, List<Armament.FireOrder>> ordersByTick;
    private final List<Armament.FireOrder> repeating;

    Gunnery(int id, Combatant ship, Targeting targeting, ActorEnvironment environment) {
        this.id = id;
        this.ship = ship;
        this.targeting = targeting;
        this.environment = environment;
        battery = ship.armament().battery();
        row = battery.perSide() == 0
                ? new DeckPlan.GunRow(List.of(), 1)
                : ship.deck().guns(battery.perSide());
        List<Armament.FireOrder> orders = ship.armament().orders();
        ordersByTick = orders.stream().collect(Collectors.groupingBy(Gunnery::tickOf));
        repeating = Lists.reverse(
                orders.stream().filter(order -> order.untilS() > order.timeS()).toList());
    }

    private static long tickOf(Armament.FireOrder order) {
        double knownS = order.timeS() - order.noticeS() - CombatTick.SLACK_S;
        return Math.max((long) Math.ceil(knownS * FleetState.TICKS_PER_SECOND), 1);
    }

    /** Returns the guns, loaded and run out. */
    List<GunState> first() {
        return IntStream.range(0, 2 * battery.perSide())
                .mapToObj(gun -> new GunState(Optional.empty(), 0, Optional.empty(), beamDeg(gun), 0))
                .toList();
    }

    GunneryResult next(CombatTick tick, ShipCondition condition, PlayerInputs inputs) {
        if (battery.perSide() == 0 || ship.ghost()) {
            return new GunneryResult(condition.guns(), List.of());
        }
        List<GunState> guns = new ArrayList<>(condition.guns());
        if (condition.damage().sinkingS().isPresent() || !Perks.canWork(condition.crew())) {
            guns.replaceAll(gun -> gun.withOrder(Optional.empty()));
            return new GunneryResult(guns, List.of());
        }
        takeOrders(tick, guns, inputs);
        List<Ball> fired = new ArrayList<>();
        for (int gun = 0; gun < guns.size(); gun++) {
            if (guns.get(gun).order().isPresent()) {
                guns.set(gun, serve(tick, gun, guns.get(gun), condition.crew(), fired));
            }
        }
        return new GunneryResult(guns, fired);
    }

    private void takeOrders(CombatTick tick, List<GunState> guns, PlayerInputs inputs) {
        double nowS = tick.sceneS();
        for (Armament.FireOrder order : ordersByTick.getOrDefault(tick.number(), List.of())) {
            bearingDeg(order.target(), tick)
                    .ifPresent(towards -> order(sideOf(guns, towards), order.target(), order.timeS()));
        }
        inputs.at(tick.number(), id)
                .flatMap(PlayerInput::fire)
                .ifPresent(target ->
                        bearingDeg(target, tick).ifPresent(towards -> order(sideOf(guns, towards), target, nowS)));
        double nextS = nowS + REPEAT_NOTICE_S;
        for (Armament.FireOrder order : repeating) {
            if (nowS > order.timeS() && nextS <= order.untilS() && !targeting.isSinking(order.target(), tick)) {
                bearingDeg(order.target(), tick)
                        .filter(towards -> Math.abs(Math.abs(towards) - 90) <= GunSize.TRAVERSE_DEG)
                        .map(towards -> sideOf(guns, towards))
                        .filter(side -> side.get(0).loadedS() <= nextS
                                && side.stream().allMatch(gun -> gun.order().isEmpty()))
                        .ifPresent(side -> order(side, order.target(), nextS));
            }
        }
    }

    /** Returns a target's bearing from the bow, from -180 to 180. */
    private Optional<Double> bearingDeg(AimTarget target, CombatTick tick) {
        PlanarMotion own = tick.motions().get(id);
        return targeting
                .centreOf(target, tick)
                .map(centre ->
                        Math.IEEEremainder(centre.atM().flat().minus(own.atM()).bearingDeg() - own.headingDeg(), 360));
    }

    private List<GunState> sideOf(List<GunState> guns, double bearingDeg) {
        return bearingDeg >= 0 ? guns.subList(0, battery.perSide()) : guns.subList(battery.perSide(), guns.size());
    }

    /** Gives each gun of a side its turn, from the bow. One that is already waiting keeps its turn. */
    private void order(List<GunState> side, AimTarget target, double timeS) {
        long seed = Hash.of(Hash.of(environment.seed(), "ripple"), Math.round(timeS * FleetState.TICKS_PER_SECOND), id);
        for (int place = 0; place < side.size(); place++) {
            GunState gun = side.get(place);
            double turn = place == 0 ? 0 : place + 0.6 * (Hash.unit(Hash.of(seed, place)) - 0.5);
            double wantedS = Math.max(timeS + RIPPLE_S * turn, gun.loadedS());
            // A time is rounded to its tick, so that a logged order and a live one give equal states.
            double dueS = Math.ceil((wantedS - CombatTick.SLACK_S) * FleetState.TICKS_PER_SECOND)
                    / FleetState.TICKS_PER_SECOND;
            side.set(
                    place,
                    gun.withOrder(Optional.of(new GunState.PendingShot(
                            target, gun.order().map(GunState.PendingShot::dueS).orElse(dueS + 0.0)))));
        }
    }

    /** Trains a gun that has an order, and fires it if its turn has come. */
    private GunState serve(CombatTick tick, int index, GunState gun, List<Hand> crew, List<Ball> fired) {
        GunState.PendingShot order = gun.order().orElseThrow();
        long luck =
                Hash.of(Hash.of(environment.seed(), "shot"), Math.round(order.dueS() * FleetState.TICKS_PER_SECOND));
        long seed = Hash.of(luck, id, index);
        Pose pose = tick.poseOf(id);
        Targeting.MovingPoint spot =
                targeting.spotOn(order.target(), tick, seed).orElseThrow();
        boolean due = order.dueS() <= tick.sceneS() + CombatTick.SLACK_S;
        double scatterM = 0;
        if (due) {
            // The luck is the same for every ship, so that equal weather scatters both sides equally.
            LocalWeather weather = environment.weatherAt(pose.positionM().flat(), tick.sceneS());
            double rangeM = spot.atM().flat().distanceTo(pose.positionM().flat());
            scatterM = Ballistics.scatterM(weather, rangeM, Hash.unit(luck));
        }
        Vec3 errorM = Vec2.ofBearing(360 * Hash.unit(seed)).times(scatterM).atHeight(0);
        Ball ball = aim(
                index, pose, new Targeting.MovingPoint(spot.atM().plus(errorM), spot.velocityMps()), tick, scatterM);
        Vec3 laid = layOf(index, pose, ball.velocityMps());
        double trainDeg = Math.IEEEremainder(laid.flat().bearingDeg(), 360);
        if (!due) {
            return new GunState(
                    gun.firedS(),
                    gun.loadedS(),
                    gun.order(),
                    towards(gun.trainDeg(), trainDeg),
                    towards(gun.elevationDeg(), laid.elevationDeg()));
        }
        fired.add(ball);
        double loadedS = tick.sceneS() + battery.reloadS() * Perks.reloadFactor(crew);
        return new GunState(Optional.of(tick.sceneS()), loadedS, Optional.empty(), trainDeg, laid.elevationDeg());
    }

    private static double towards(double fromDeg, double toDeg) {
        return Scalars.clamp(toDeg, fromDeg - TRAINING_DEG_PER_TICK, fromDeg + TRAINING_DEG_PER_TICK);
    }

    /** Returns the ball that would meet a moving spot if the gun fired now. */
    private Ball aim(int gun, Pose pose, Targeting.MovingPoint spot, CombatTick tick, double scatterM) {
        Vec3 placeM = row.placesM().get(gun % battery.perSide());
        Vec3 trunnionsM = new Vec3(
                Math.signum(beamDeg(gun)) * placeM.x(),
                placeM.y() + row.size() * GunSize.TRUNNION_HEIGHT_M,
                placeM.z());
        Vec3 velocityMps = spot.atM().minus(pose.positionM());
        Vec3 muzzleM = pose.positionM();
        double flightS = 0;
        for (int round = 0; round < AIMING_ROUNDS; round++) {
            Vec3 barrelM = layOf(gun, pose, velocityMps).times(row.size() * GunSize.MUZZLE_M);
            muzzleM = pose.pointToWorld(trunnionsM.plus(barrelM).times(ship.scale()));
            Vec3 aimM = spot.after(flightS);
            velocityMps = Ballistics.velocityMps(muzzleM, aimM, battery.muzzleMps());
            flightS = aimM.flat().distanceTo(muzzleM.flat())
                    / Math.max(velocityMps.flat().length(), 1);
        }
        return new Ball(id, gun, row.size() * ship.scale(), tick.sceneS(), muzzleM, velocityMps, scatterM);
    }

    /** Returns the barrel's direction in the ship's frame: as near to a world direction as its port allows. */
    private Vec3 layOf(int gun, Pose pose, Vec3 direction) {
        Vec3 own = pose.directionToLocal(direction);
        double offBeamDeg = Math.IEEEremainder(own.flat().bearingDeg() - beamDeg(gun), 360);
        double elevationDeg =
                Math.toDegrees(StrictMath.atan2(own.y(), own.flat().length()));
        return Vec3.ofBearing(
                beamDeg(gun) + Scalars.clamp(offBeamDeg, -GunSize.TRAVERSE_DEG, GunSize.TRAVERSE_DEG),
                Scalars.clamp(elevationDeg, LOWEST_DEG, HIGHEST_DEG));
    }

    private double beamDeg(int gun) {
        return gun < battery.perSide() ? 90 : -90;
    }
}
