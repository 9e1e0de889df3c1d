package spindrift.world.voyage;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import spindrift.engine.error.BadInputException;
import spindrift.engine.math.Pose;
import spindrift.engine.math.Scalars;
import spindrift.engine.math.Vec2;
import spindrift.engine.math.Vec3;
import spindrift.ocean.wake.Wake;
import spindrift.world.boat.Boats;
import spindrift.world.cast.Actor;
import spindrift.world.cast.Cast;
import spindrift.world.cast.Setting;
import spindrift.world.film.Hull;
import spindrift.world.film.StagedShip;
import spindrift.world.film.Steering;

/** One floating body's whole run. Each tick is simulated once, when it is first asked for, and kept. */
public final class Voyage implements Actor {
    public static final int TICKS_PER_SECOND = 60;
    static final double TICK_S = 1.0 / TICKS_PER_SECOND;

    /** A track of this long takes about 200 MB. */
    private static final int LONGEST_S = 4 * 3600;

    private final StagedShip ship;
    private final Setting setting;
    private final Body body;
    private final Helmsman helmsman;
    private final Seamanship seamanship;
    private final Buoyancy buoyancy;
    private final Optional<Playback> playback;
    private final List<State> track = new ArrayList<>();

    public Voyage(StagedShip ship, Setting setting) {
        this.ship = ship;
        this.setting = setting;
        body = new Body(ship.hull(), ship.lengthM());
        helmsman = new Helmsman(ship, body, setting.locationM());
        seamanship = new Seamanship(body, setting);
        buoyancy = new Buoyancy(body, setting);
        playback = Optional.of(ship.steering().poses())
                .filter(fixes -> !fixes.isEmpty())
                .map(fixes -> new Playback(fixes, setting.locationM()));
    }

    /** The throttle that holds a speed. */
    public static double throttleFor(Hull hull, double lengthM, double speedMps) {
        return Seamanship.resistance(speedMps / new Body(hull, lengthM).topSpeedMps());
    }

    @Override
    public String name() {
        return ship.name();
    }

    /** Before the start it has held its first course and speed, and lies as the water would hold it. */
    public State stateAt(long tick) {
        if (tick < 0) {
            Way way = wayAt(tick);
            return Buoyancy.settled(way, recorded(0).orElseGet(() -> buoyancy.rest(way, tick * TICK_S)));
        }
        if (tick > (long) LONGEST_S * TICKS_PER_SECOND) {
            throw new BadInputException("'" + name() + "' is filmed over " + LONGEST_S / 3600
                    + " hours after its scene's start, which is as far as a voyage goes. Start the scene later.");
        }
        synchronized (track) {
            while (track.size() <= tick) {
                track.add(track.isEmpty() ? first() : next(track.get(track.size() - 1), track.size()));
            }
            return track.get((int) tick);
        }
    }

    private Way wayAt(long tick) {
        Way from = stateAt(Math.max(tick, 0)).way();
        if (tick >= 0) {
            return from;
        }
        Vec2 atM = from.atM().plus(Vec2.ofBearing(from.headingDeg()).times(from.speedMps() * (double) tick * TICK_S));
        return new Way(atM, from.headingDeg(), from.speedMps(), 0, from.throttle(), 0, 0);
    }

    private Optional<Steering.Attitude> recorded(double sceneS) {
        return playback.flatMap(poses -> poses.attitudeAt(sceneS));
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
        return Buoyancy.settled(way, recorded(0).orElseGet(() -> buoyancy.rest(way, 0)));
    }

    private State next(State before, long tick) {
        double sceneS = (double) tick / TICKS_PER_SECOND;
        Way way = playback.map(poses -> poses.wayAt(sceneS, body))
                .orElseGet(() -> seamanship.next(before.way(), helmsman.at(sceneS, before.way()), sceneS));
        return recorded(sceneS)
                .map(attitude -> Buoyancy.settled(way, attitude))
                .orElseGet(() -> buoyancy.next(before, way, sceneS));
    }

    @Override
    public Pose poseAt(double sceneS) {
        Pose rough = roughPoseAt(sceneS);
        double corkiness = recorded(sceneS).isPresent() ? 0 : body.corkiness();
        if (corkiness == 0) {
            return rough;
        }
        // What is small rides the short waves too, and goes to and fro with the water.
        Vec2 atM = rough.positionM().flat();
        Vec3 movedM = setting.waterMovedM(atM, sceneS);
        Vec3 carriedM =
                atM.plus(movedM.flat()).atHeight(Math.max(movedM.y(), setting.keelGroundM(atM) + body.draftM()));
        return new Pose(
                rough.positionM().times(1 - corkiness).plus(carriedM.times(corkiness)), rough.forward(), rough.up());
    }

    @Override
    public Pose roughPoseAt(double sceneS) {
        long tick = (long) Math.floor(sceneS * TICKS_PER_SECOND);
        double share = sceneS * TICKS_PER_SECOND - (double) tick;
        State before = stateAt(tick);
        State after = stateAt(tick + 1);
        ToDoubleFunction<ToDoubleFunction<State>> mixed =
                value -> Scalars.mix(value.applyAsDouble(before), value.applyAsDouble(after), share);
        return Pose.of(
                placeAt(sceneS)
                        .atHeight(mixed.applyAsDouble(state -> state.heaveM().value())),
                mixed.applyAsDouble(state -> state.way().headingDeg()),
                mixed.applyAsDouble(state -> state.pitchDeg().value()),
                mixed.applyAsDouble(state -> state.rollDeg().value()));
    }

    /** Metres a second, ahead. */
    public double speedAt(double sceneS) {
        return wayAt(Math.round(sceneS * TICKS_PER_SECOND)).speedMps();
    }

    @Override
    public Cast castAt(double sceneS) {
        Pose pose = poseAt(sceneS);
        double opacity = ship.ghost() ? 0.4 : 1;
        Cast seen = ship.looks()
                .map(looks -> new Cast(List.of(looks.figureAt(pose, sceneS, 0, opacity)), List.of(), List.of()))
                .orElseGet(() -> Boats.dress(ship.hull(), body.scale(), this::poseAt, setting, sceneS, opacity));
        return ship.ghost() ? seen : seen.plus(new Cast(List.of(), List.of(wakeAt(sceneS, pose)), List.of()));
    }

    /** The track is carried along with a body that the water moves, so that it always ends under it. */
    private Wake wakeAt(double sceneS, Pose pose) {
        Vec2 carriedM = pose.positionM().flat().minus(placeAt(sceneS));
        List<Wake.Point> points = Wake.timesBefore(sceneS)
                .mapToObj(thenS -> {
                    Way way = wayAt(Math.round(thenS * TICKS_PER_SECOND));
                    double churn = ship.hull() == Hull.STEAMER ? Math.min(Math.abs(way.throttle()), 1) : 0;
                    return new Wake.Point(
                            placeAt(thenS).plus(carriedM), sceneS - thenS, Math.abs(way.speedMps()), churn);
                })
                .toList();
        return new Wake(
                points, body.lengthM(), body.beamM(), Optional.of(pose).filter(hull -> ship.hull() != Hull.CRATE));
    }

    private Vec2 placeAt(double sceneS) {
        long tick = (long) Math.floor(sceneS * TICKS_PER_SECOND);
        double share = sceneS * TICKS_PER_SECOND - (double) tick;
        return wayAt(tick).atM().times(1 - share).plus(wayAt(tick + 1).atM().times(share));
    }
}
