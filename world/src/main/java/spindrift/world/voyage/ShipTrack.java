package spindrift.world.voyage;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import spindrift.engine.error.Cancellation;
import spindrift.engine.math.Vec2;
import spindrift.engine.time.TickCache;
import spindrift.world.cast.Setting;
import spindrift.world.cast.Water;
import spindrift.world.film.StagedShip;
import spindrift.world.film.Steering;

/** The simulated states of one floating body. Each tick is simulated once, when it is first asked for, and kept. */
final class ShipTrack {
    /** How long after the last filmed moment shutters and smoothing may read the track. */
    private static final double OVERRUN_S = 120;

    /** The ticks cached before the scene's start. Smoke and smoothing read about half a minute back. */
    private static final int EARLY_TICKS_KEPT = 64 * Voyage.TICKS_PER_SECOND;

    private final StagedShip ship;
    private final Setting setting;
    private final Body body;
    private final Helmsman helmsman;
    private final Seamanship seamanship;
    private final Buoyancy buoyancy;
    private final Optional<Playback> playback;
    private final List<State> states = new ArrayList<>();
    private final TickCache<State> earlyStates = new TickCache<>(EARLY_TICKS_KEPT, this::beforeStart);

    ShipTrack(StagedShip ship, Body body, Setting setting) {
        this.ship = ship;
        this.setting = setting;
        this.body = body;
        helmsman = new Helmsman(ship, body, setting.locationM());
        seamanship = new Seamanship(body, setting);
        buoyancy = new Buoyancy(body, setting);
        playback = Optional.of(ship.steering().poses())
                .filter(fixes -> !fixes.isEmpty())
                .map(fixes -> new Playback(fixes, setting.locationM()));
    }

    State stateAt(long tick) {
        if (tick < 0) {
            return earlyStates.at(tick);
        }
        if ((double) tick * Voyage.TICK_S > Voyage.LONGEST_S + OVERRUN_S) {
            Voyage.requireWithinLimit("The track of '" + ship.name() + "'", (double) tick * Voyage.TICK_S);
        }
        synchronized (states) {
            while (states.size() <= tick) {
                Cancellation.check();
                states.add(states.isEmpty() ? first() : next(states.get(states.size() - 1), states.size()));
            }
            return states.get((int) tick);
        }
    }

    /** Returns the horizontal motion at a tick. Before the start this costs far less than the whole state. */
    Way wayAt(long tick) {
        Way from = stateAt(Math.max(tick, 0)).way();
        if (tick >= 0) {
            return from;
        }
        Vec2 atM = from.atM()
                .plus(Vec2.ofBearing(from.headingDeg()).times(from.speedMps() * (double) tick * Voyage.TICK_S));
        return new Way(atM, from.headingDeg(), from.speedMps(), 0, from.throttle(), 0, 0);
    }

    /** Returns whether a replay gives the body's heave, pitch and roll, so that the sea does not. */
    boolean hasRecordedAttitude() {
        return recorded(0).isPresent();
    }

    /** Returns the equilibrium attitude on other water at a tick. */
    Steering.Attitude restOn(Water water, long tick) {
        // The time is rounded as the simulation rounds it, so that equal water gives equal bits.
        double sceneS = tick < 0 ? (double) tick * Voyage.TICK_S : (double) tick / Voyage.TICKS_PER_SECOND;
        return buoyancy.rest(water, wayAt(tick), sceneS);
    }

    private Optional<Steering.Attitude> recorded(double sceneS) {
        return playback.flatMap(poses -> poses.attitudeAt(sceneS));
    }

    private State beforeStart(long tick) {
        return Buoyancy.settled(wayAt(tick), recorded(0).orElseGet(() -> restOn(setting, tick)));
    }

    private State first() {
        StagedShip.Start start = ship.start();
        double throttle = Seamanship.resistance(start.speedMps() / body.topSpeedMps());
        Way way = playback.map(poses -> poses.wayAt(0, body))
                .orElse(new Way(
                        setting.locationM().plus(start.atM()),
                        start.headingDeg(),
                        start.speedMps(),
                        0,
                        throttle,
                        0,
                        0));
        return Buoyancy.settled(way, recorded(0).orElseGet(() -> buoyancy.rest(setting, way, 0)));
    }

    private State next(State before, long tick) {
        double sceneS = (double) tick / Voyage.TICKS_PER_SECOND;
        Way way = playback.map(poses -> poses.wayAt(sceneS, body))
                .orElseGet(() -> seamanship.next(before.way(), helmsman.at(sceneS, before.way()), sceneS));
        return recorded(sceneS)
                .map(attitude -> Buoyancy.settled(way, attitude))
                .orElseGet(() -> buoyancy.next(before, way, sceneS));
    }
}
