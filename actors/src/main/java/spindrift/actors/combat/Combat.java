package spindrift.actors.combat;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import spindrift.actors.entity.ActorEnvironment;
import spindrift.actors.state.Ball;
import spindrift.actors.state.CarriedState;
import spindrift.actors.state.FleetState;
import spindrift.actors.state.GunState;
import spindrift.actors.state.Gunfire;
import spindrift.actors.state.Hand;
import spindrift.actors.state.ImpactLog;
import spindrift.actors.state.PlanarMotion;
import spindrift.actors.state.PlayerInputs;
import spindrift.actors.state.ShipCondition;
import spindrift.core.noise.Hash;

/** Advances a scene's balls, damage, crews and guns by one tick, in that order and by id. It keeps no state. */
public final class Combat {
    private final List<Combatant> ships;
    private final long seed;
    private final HitTest hitTest;
    private final List<Gunnery> gunneries;

    public Combat(List<Combatant> ships, ActorEnvironment environment) {
        this.ships = List.copyOf(ships);
        seed = environment.seed();
        hitTest = new HitTest(this.ships, environment);
        Targeting targeting = new Targeting(this.ships, environment.locationM());
        gunneries = IntStream.range(0, ships.size())
                .mapToObj(id -> new Gunnery(id, ships.get(id), targeting, environment))
                .toList();
    }

    /** Returns a ship's condition at the scene's start. */
    public ShipCondition first(int id, CarriedState carried) {
        List<GunState> loaded = gunneries.get(id).first();
        List<GunState> guns = carried.guns().size() == loaded.size()
                ? carried.guns().stream().map(CarriedState.CarriedGun::toState).toList()
                : loaded;
        List<Hand> crew = CrewRoster.continued(carried.crew(), CrewRoster.of(ships.get(id), seed));
        return new ShipCondition(carried.damage(), guns, crew, carried.logbook());
    }

    /** Returns the next state, given the bodies' motions in it. */
    public FleetState next(FleetState before, List<PlanarMotion> motions, FleetPoses poses, PlayerInputs inputs) {
        CombatTick tick = new CombatTick(before, motions, poses);
        List<ShipCondition> conditions = new ArrayList<>(before.conditions());
        List<Ball> flying = new ArrayList<>();
        List<HitTest.BallHit> hits = new ArrayList<>();
        for (Ball ball : before.gunfire().flying()) {
            hitTest.first(ball, tick).ifPresentOrElse(hits::add, () -> flying.add(ball));
        }
        hits.sort(Comparator.comparingDouble(hit -> hit.impact().timeS()));
        ImpactLog impacts = before.gunfire().impacts();
        for (HitTest.BallHit hit : hits) {
            impacts = impacts.plus(hit.impact());
            hit.impact().ship().ifPresent(id -> conditions.set(id, struck(id, conditions.get(id), hit)));
        }
        for (int id = 0; id < ships.size(); id++) {
            ShipCondition condition = tended(id, conditions.get(id), tick);
            Gunnery.GunneryResult result = gunneries.get(id).next(tick, condition, inputs);
            conditions.set(id, condition.withGuns(result.guns()));
            flying.addAll(result.fired());
        }
        // Equal parts are shared with the previous tick, since every tick is kept.
        Gunfire gunfire = new Gunfire(flying, impacts);
        return new FleetState(
                tick.number(),
                motions,
                conditions.equals(before.conditions()) ? before.conditions() : conditions,
                gunfire.equals(before.gunfire()) ? before.gunfire() : gunfire);
    }

    private ShipCondition struck(int id, ShipCondition condition, HitTest.BallHit hit) {
        Ball ball = hit.impact().ball();
        long firedTick = Math.round(ball.firedS() * FleetState.TICKS_PER_SECOND);
        long own = Hash.of(Hash.of(Hash.of(seed, "hit"), firedTick), ball.shooter(), ball.gun());
        ShipCondition damaged = condition.withDamage(HitDamage.after(condition.damage(), hit, ships.get(id), own));
        return damaged.withCrew(
                Wounds.afterHit(condition.crew(), own, hit.impact().timeS()));
    }

    private ShipCondition tended(int id, ShipCondition condition, CombatTick tick) {
        ShipCondition after = condition.withDamage(
                DamageControl.next(condition.damage(), condition.crew(), ships.get(id), tick.sceneS()));
        boolean treats = tick.number() % FleetState.TICKS_PER_SECOND == 0
                && after.damage().sinkingS().isEmpty();
        return treats ? after.withCrew(Wounds.afterTreatment(after.crew())) : after;
    }
}
