package spindrift.actors.ship;

import com.google.common.collect.Streams;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import spindrift.actors.combat.Combat;
import spindrift.actors.combat.FleetPoses;
import spindrift.actors.entity.ActorEnvironment;
import spindrift.actors.entity.ActorRegistry;
import spindrift.actors.state.FleetState;
import spindrift.actors.state.Gunfire;
import spindrift.actors.state.PlanarMotion;
import spindrift.actors.state.PlayerInputs;
import spindrift.actors.state.ShipCondition;
import spindrift.core.task.Cancellation;

/** The simulation of all a scene's floating bodies. Each tick is simulated once, when it is first asked for, and kept. */
public final class Fleet {
    /** How long after the last filmed moment shutters and smoothing may read a track. */
    private static final double OVERRUN_S = 120;

    private final List<ShipEntity> ships;
    private final PlayerInputs inputs;
    private final Seamanship seamanship;
    private final Combat combat;
    private final FleetPoses poses;
    private final LogKeeping logKeeping;
    private final List<ShipTrack> tracks;
    private final List<FleetState> states = new ArrayList<>();

    /** Creates a simulation of its own, whose ships may take their controls from players. */
    public Fleet(List<ShipEntity> ships, ActorEnvironment environment, PlayerInputs inputs) {
        this.ships = List.copyOf(ships);
        this.inputs = inputs;
        seamanship = new Seamanship(ships, environment);
        combat = new Combat(ships.stream().map(ShipEntity::combatant).toList(), environment);
        logKeeping = new LogKeeping(ships, environment);
        tracks = IntStream.range(0, ships.size())
                .mapToObj(id -> new ShipTrack(this, id, environment))
                .toList();
        poses = new SimulatedPoses(tracks, environment);
    }

    /** Returns the simulation that a scene's actors share. */
    public static Fleet of(ActorEnvironment environment) {
        ActorRegistry actors = environment.actors();
        return actors.shared(
                Fleet.class, () -> new Fleet(actors.entitiesOf(ShipEntity.class), environment, PlayerInputs.NONE));
    }

    /** Returns the track of one of a scene's ships. A ship that is not in the scene is simulated alone. */
    static ShipTrack trackOf(ShipEntity ship, ActorEnvironment environment) {
        Fleet scene = of(environment);
        int id = scene.ships.indexOf(ship);
        return id < 0 ? new Fleet(List.of(ship), environment, PlayerInputs.NONE).tracks.get(0) : scene.tracks.get(id);
    }

    /** Returns the floating bodies, in the order of their ids. */
    public List<ShipEntity> ships() {
        return ships;
    }

    /** Returns the whole state at a tick, which is what a voyage record hashes. */
    public VoyageSnapshot snapshotAt(long tick) {
        return new VoyageSnapshot(
                tick,
                tracks.stream().map(track -> track.stateAt(tick)).toList(),
                stateAt(tick).gunfire());
    }

    /** Returns the state at a tick from 0. The waves hardly affect it, so it costs far less than a snapshot. */
    public synchronized FleetState stateAt(long tick) {
        if ((double) tick * ShipActor.TICK_S > ShipActor.LONGEST_S + OVERRUN_S) {
            ShipActor.requireWithinLimit(
                    "The track of '" + ships.get(0).name() + "'", (double) tick * ShipActor.TICK_S);
        }
        while (states.size() <= tick) {
            Cancellation.check();
            states.add(states.isEmpty() ? first() : next(states.get(states.size() - 1)));
        }
        return states.get((int) tick);
    }

    private FleetState first() {
        List<PlanarMotion> motions = Streams.zip(
                        ships.stream(),
                        seamanship.first().stream(),
                        (ship, motion) -> ship.voyage()
                                .carried()
                                .motion()
                                .map(carried -> carried.appliedTo(motion))
                                .orElse(motion))
                .toList();
        List<ShipCondition> conditions = IntStream.range(0, ships.size())
                .mapToObj(id -> combat.first(id, ships.get(id).voyage().carried()))
                .toList();
        return new FleetState(0, motions, logKeeping.update(0, motions, conditions), Gunfire.NONE);
    }

    /** Returns the state after another. */
    FleetState next(FleetState before) {
        List<PlanarMotion> motions = seamanship.next(before, inputs);
        FleetState fought = combat.next(before, motions, poses, inputs);
        List<ShipCondition> conditions = logKeeping.update(fought.tick(), motions, fought.conditions());
        return new FleetState(fought.tick(), motions, conditions, fought.gunfire());
    }
}
