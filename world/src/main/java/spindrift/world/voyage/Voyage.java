package spindrift.world.voyage;

import java.util.List;
import java.util.Optional;
import java.util.function.BinaryOperator;
import java.util.function.DoubleFunction;
import java.util.function.ToDoubleFunction;
import spindrift.engine.cache.Recent;
import spindrift.engine.error.BadInputException;
import spindrift.engine.math.Pose;
import spindrift.engine.math.Scalars;
import spindrift.engine.math.Vec2;
import spindrift.engine.math.Vec3;
import spindrift.ocean.wake.Wake;
import spindrift.world.boat.Boats;
import spindrift.world.cast.Actor;
import spindrift.world.cast.Cast;
import spindrift.world.cast.HeldSetting;
import spindrift.world.cast.Setting;
import spindrift.world.cast.Water;
import spindrift.world.film.Hull;
import spindrift.world.film.Limit;
import spindrift.world.film.StagedShip;
import spindrift.world.film.Steering;

/** One floating body as an actor: its poses between the ticks of its track, its figure and its wake. */
public final class Voyage implements Actor {
    public static final int TICKS_PER_SECOND = 60;
    static final double TICK_S = 1.0 / TICKS_PER_SECOND;

    /** A track of this long takes about 200 MB. */
    static final int LONGEST_S = 4 * 3600;

    /** More than the puffs that a funnel gives off in the life of one. */
    private static final int POSES_KEPT = 2048;

    /** A camera that is tied to a ship reads each frame's sea several times. */
    private static final int REFITS_KEPT = 256;

    /** Smoke leaves the funnel where that is drawn. Between these ages it goes over to the track, which costs less. */
    private static final double YOUNG_SMOKE_S = 0.5;

    private static final double OLD_SMOKE_S = 2;

    private final StagedShip ship;
    private final Setting setting;
    private final Body body;
    private final ShipTrack track;
    private final Recent<Double, Pose> trackPoses;
    private final Recent<Water, SeaRefit> refits;
    private final Optional<SeaRefit> refit;

    public Voyage(StagedShip ship, Setting setting) {
        this.ship = ship;
        this.setting = setting;
        body = new Body(ship.hull(), ship.lengthM());
        track = new ShipTrack(ship, body, setting);
        trackPoses = new Recent<>(POSES_KEPT, this::poseAt);
        refits = new Recent<>(REFITS_KEPT, water -> new SeaRefit(track, new Buoyancy(body, setting), water));
        refit = Optional.empty();
    }

    private Voyage(Voyage simulated, HeldSetting drawn) {
        ship = simulated.ship;
        setting = drawn;
        body = simulated.body;
        track = simulated.track;
        trackPoses = simulated.trackPoses;
        refits = simulated.refits;
        refit = track.hasRecordedAttitude() ? Optional.empty() : Optional.of(refits.get(drawn.water()));
    }

    /** Refuses a time that is later in a scene than ships are simulated. {@code subject} starts the message. */
    public static void requireWithinLimit(String subject, double sceneS) {
        if (sceneS > LONGEST_S) {
            throw new BadInputException(subject + " reaches " + Limit.plain(Math.ceil(sceneS))
                    + " s after its scene's start, but ships and floating props are simulated for at most "
                    + LONGEST_S / 3600 + " hours (" + LONGEST_S + " s). Shorten it, or start the scene later.");
        }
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
        return track.stateAt(tick);
    }

    /** The track and its states stay as they are. Only the poses and what is drawn change. */
    @Override
    public Voyage drawnIn(HeldSetting drawn) {
        return new Voyage(this, drawn);
    }

    @Override
    public Pose poseAt(double sceneS) {
        Pose rough = roughPoseAt(sceneS);
        double corkiness = track.hasRecordedAttitude() ? 0 : body.corkiness();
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
        double heaveM = mixed.applyAsDouble(state -> state.heaveM().value());
        double headingDeg = mixed.applyAsDouble(state -> state.way().headingDeg());
        double pitchDeg = mixed.applyAsDouble(state -> state.pitchDeg().value());
        double rollDeg = mixed.applyAsDouble(state -> state.rollDeg().value());
        Steering.Attitude change = refit.map(sea -> sea.changeAt(sceneS)).orElse(SeaRefit.NONE);
        return Pose.of(
                placeAt(sceneS).atHeight(heaveM + change.heightM()),
                headingDeg,
                pitchDeg + change.pitchDeg(),
                rollDeg + change.rollDeg());
    }

    /** Metres a second, ahead. */
    public double speedAt(double sceneS) {
        return track.wayAt(Math.round(sceneS * TICKS_PER_SECOND)).speedMps();
    }

    @Override
    public Cast castAt(double sceneS) {
        Pose pose = poseAt(sceneS);
        double opacity = ship.ghost() ? 0.4 : 1;
        Cast seen = ship.looks()
                .map(looks -> new Cast(List.of(looks.figureAt(pose, sceneS, 0, opacity)), List.of(), List.of()))
                .orElseGet(() -> Boats.dress(ship.hull(), body.scale(), posesUpTo(sceneS), setting, sceneS, opacity));
        return ship.ghost() ? seen : seen.plus(new Cast(List.of(), List.of(wakeAt(sceneS, pose)), List.of()));
    }

    /** Returns the poses at which smoke was given off. Every frame asks for nearly the same ones. */
    private DoubleFunction<Pose> posesUpTo(double nowS) {
        return thenS -> {
            double share = refit.isEmpty() ? 0 : Scalars.smoothstep(OLD_SMOKE_S, YOUNG_SMOKE_S, nowS - thenS);
            if (share == 0) {
                return trackPoses.get(thenS);
            }
            return share == 1 ? poseAt(thenS) : between(trackPoses.get(thenS), poseAt(thenS), share);
        };
    }

    /** The two differ by little, so the axes stay nearly of unit length. */
    private static Pose between(Pose from, Pose to, double share) {
        BinaryOperator<Vec3> mix = (start, end) -> start.plus(end.minus(start).times(share));
        return new Pose(
                mix.apply(from.positionM(), to.positionM()),
                mix.apply(from.forward(), to.forward()),
                mix.apply(from.up(), to.up()));
    }

    /** The track is carried along with a body that the water moves, so that it always ends under it. */
    private Wake wakeAt(double sceneS, Pose pose) {
        Vec2 carriedM = pose.positionM().flat().minus(placeAt(sceneS));
        List<Wake.Point> points = Wake.timesBefore(sceneS)
                .mapToObj(thenS -> {
                    Way way = track.wayAt(Math.round(thenS * TICKS_PER_SECOND));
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
        return track.wayAt(tick)
                .atM()
                .times(1 - share)
                .plus(track.wayAt(tick + 1).atM().times(share));
    }
}
