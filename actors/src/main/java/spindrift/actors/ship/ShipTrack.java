package spindrift.actors.ship;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import spindrift.actors.combat.Combatant;
import spindrift.actors.combat.Sinking;
import spindrift.actors.entity.ActorEnvironment;
import spindrift.actors.entity.WaterQuery;
import spindrift.actors.motion.Steering;
import spindrift.actors.state.Damage;
import spindrift.actors.state.FleetState;
import spindrift.actors.state.Gunfire;
import spindrift.actors.state.PlanarMotion;
import spindrift.actors.state.SailState;
import spindrift.actors.state.ShipCondition;
import spindrift.actors.state.ShipHistory;
import spindrift.core.cache.Caches;
import spindrift.core.ground.TerrainQuery;
import spindrift.core.math.Scalars;
import spindrift.core.math.Vec2;
import spindrift.core.task.Cancellation;

/** One floating body's part of the simulation. Its heave, pitch and roll are simulated only when they are asked for. */
final class ShipTrack implements ShipHistory {
    /** The ticks cached before the scene's start. Smoke and smoothing read about half a minute back. */
    private static final int EARLY_TICKS_KEPT = 64 * ShipActor.TICKS_PER_SECOND;

    /** An armed ship reads the water once in this many ticks, since a fleet spends most of its time on that. */
    private static final int ARMED_READING_TICKS = 5;

    private final Fleet fleet;
    private final int id;
    private final ActorEnvironment environment;
    private final Combatant combatant;
    private final Buoyancy buoyancy;
    private final Optional<PosePlayback> playback;
    private final int readingTicks;
    private final Function<Long, Steering.Attitude> latestPlanes;
    private final List<ShipState> states = new ArrayList<>();
    private final Function<Long, ShipState> earlyStates = Caches.memoize(EARLY_TICKS_KEPT, this::beforeStart);

    ShipTrack(Fleet fleet, int id, ActorEnvironment environment) {
        this.fleet = fleet;
        this.id = id;
        this.environment = environment;
        ShipEntity ship = fleet.ships().get(id);
        combatant = ship.combatant();
        readingTicks = ship.armament().battery().perSide() > 0 ? ARMED_READING_TICKS : 1;
        latestPlanes = Caches.memoize(4, tick -> waterPlane(environment, tick));
        buoyancy = new Buoyancy(ship.body(), environment);
        playback = PosePlayback.of(ship.steering(), environment.locationM());
    }

    ShipState stateAt(long tick) {
        if (tick < 0) {
            return earlyStates.apply(tick);
        }
        synchronized (fleet) {
            // The fleet comes first, because its guns may ask for this ship's earlier states.
            fleet.stateAt(tick);
            while (states.size() <= tick) {
                Cancellation.check();
                states.add(states.isEmpty() ? first() : next(states.get(states.size() - 1), states.size()));
            }
            return states.get((int) tick);
        }
    }

    /** Returns the horizontal motion at a tick, which costs far less than the whole state. */
    PlanarMotion motionAt(long tick) {
        return tick >= 0 ? fleet.stateAt(tick).motions().get(id) : Seamanship.beforeStart(motionAt(0), tick);
    }

    @Override
    public int id() {
        return id;
    }

    @Override
    public PlanarMotion motionNear(double sceneS) {
        return motionAt(Math.round(sceneS * ShipActor.TICKS_PER_SECOND));
    }

    @Override
    public SailState sailsAt(double sceneS) {
        long tick = (long) Math.floor(sceneS * ShipActor.TICKS_PER_SECOND);
        double share = sceneS * ShipActor.TICKS_PER_SECOND - (double) tick;
        SailState from = motionAt(tick).sails();
        SailState to = motionAt(tick + 1).sails();
        return new SailState(
                Scalars.mix(from.set(), to.set(), share),
                Scalars.mix(from.braceDeg(), to.braceDeg(), share),
                Scalars.mix(from.fill(), to.fill(), share),
                Scalars.mix(from.heelDeg(), to.heelDeg(), share));
    }

    @Override
    public ShipCondition conditionAt(double sceneS) {
        return fleetAfter(sceneS).conditions().get(id);
    }

    @Override
    public Gunfire gunfireAt(double sceneS) {
        return fleetAfter(sceneS).gunfire();
    }

    private FleetState fleetAfter(double sceneS) {
        return fleet.stateAt(Math.max((long) Math.ceil(sceneS * ShipActor.TICKS_PER_SECOND), 0));
    }

    /** Returns the world position at any time, between ticks. */
    Vec2 placeAt(double sceneS) {
        long tick = (long) Math.floor(sceneS * ShipActor.TICKS_PER_SECOND);
        double share = sceneS * ShipActor.TICKS_PER_SECOND - (double) tick;
        Vec2 nextM = motionAt(tick + 1).atM();
        return motionAt(tick).atM().times(1 - share).plus(nextM.times(share));
    }

    /** Returns whether a replay gives the body's heave, pitch and roll, so that the sea does not. */
    boolean hasRecordedAttitude() {
        return recorded(0).isPresent();
    }

    /** Returns the equilibrium attitude on other water at a tick. */
    Steering.Attitude equilibriumOn(WaterQuery water, long tick) {
        return equilibrium(read -> waterPlane(water, read), tick);
    }

    /** Returns the water under the hull at a tick at which it is read, from the motion at the reading before. */
    private Steering.Attitude waterPlane(WaterQuery water, long tick) {
        if (readingTicks == 1) {
            PlanarMotion motion = motionAt(tick);
            return buoyancy.waterPlane(water, motion.atM(), motion.headingDeg(), secondsAt(tick));
        }
        PlanarMotion earlier = motionAt(tick - readingTicks);
        double aheadS = readingTicks * ShipActor.TICK_S;
        return buoyancy.waterPlane(
                water,
                earlier.atM().plus(earlier.velocityMps().times(aheadS)),
                earlier.headingDeg() + earlier.turnDegPerS() * aheadS,
                secondsAt(tick));
    }

    /** Returns a tick's time, rounded as the simulation rounds it, so that equal water gives equal bits. */
    private static double secondsAt(long tick) {
        return tick < 0 ? (double) tick * ShipActor.TICK_S : (double) tick / ShipActor.TICKS_PER_SECOND;
    }

    private Steering.Attitude equilibrium(Function<Long, Steering.Attitude> waterPlanes, long tick) {
        int past = Math.floorMod(tick, readingTicks);
        Steering.Attitude water = waterPlanes.apply(tick - past);
        if (past > 0) {
            water = water.mix(waterPlanes.apply(tick - past + readingTicks), (double) past / readingTicks);
        }
        PlanarMotion motion = motionAt(tick);
        Steering.Attitude dry = buoyancy.equilibrium(water, motion);
        Damage damage = conditionOf(tick).damage();
        if (damage.flooding() == 0) {
            return dry;
        }
        double bedM = environment.terrain().heightM(motion.atM(), TerrainQuery.Detail.ADAPTIVE);
        return Sinking.attitude(dry, damage, combatant, bedM, secondsAt(tick));
    }

    private ShipCondition conditionOf(long tick) {
        return fleet.stateAt(Math.max(tick, 0)).conditions().get(id);
    }

    private Optional<Steering.Attitude> recorded(double sceneS) {
        return playback.flatMap(poses -> poses.attitudeAt(sceneS));
    }

    private ShipState beforeStart(long tick) {
        return Buoyancy.settled(motionAt(tick), recorded(0).orElseGet(() -> equilibriumOn(environment, tick)));
    }

    private ShipState first() {
        return beforeStart(0).with(conditionOf(0));
    }

    private ShipState next(ShipState before, long tick) {
        PlanarMotion motion = motionAt(tick);
        return recorded(secondsAt(tick))
                .map(attitude -> Buoyancy.settled(motion, attitude))
                .orElseGet(() -> buoyancy.towards(before, motion, equilibrium(latestPlanes, tick)))
                .with(conditionOf(tick));
    }
}
