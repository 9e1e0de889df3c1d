package spindrift.actors.ship;

import com.google.common.collect.Streams;
import java.util.List;
import java.util.Optional;
import java.util.function.DoubleFunction;
import java.util.function.Function;
import spindrift.actors.battle.BattleEffects;
import spindrift.actors.battle.BattleSounds;
import spindrift.actors.battle.Wreck;
import spindrift.actors.boat.BoatLook;
import spindrift.actors.boat.Hull;
import spindrift.actors.boat.ShipView;
import spindrift.actors.claim.ClaimFlags;
import spindrift.actors.crew.CrewOnDeck;
import spindrift.actors.crew.OarSound;
import spindrift.actors.entity.Actor;
import spindrift.actors.entity.ActorEnvironment;
import spindrift.actors.entity.DrawList;
import spindrift.actors.entity.FrozenEnvironment;
import spindrift.actors.entity.WaterQuery;
import spindrift.actors.gltf.ModelPlacement;
import spindrift.actors.gunboat.GunsOnDeck;
import spindrift.actors.model.ModelNodes;
import spindrift.actors.motion.Steering.Attitude;
import spindrift.actors.sound.Earshot;
import spindrift.actors.sound.PointSound;
import spindrift.actors.state.FleetState;
import spindrift.actors.state.PlanarMotion;
import spindrift.actors.state.ShipHistory;
import spindrift.core.cache.Caches;
import spindrift.core.error.BadInputException;
import spindrift.core.ground.TerrainQuery.Detail;
import spindrift.core.limit.Limit;
import spindrift.core.math.Pose;
import spindrift.core.math.Scalars;
import spindrift.core.math.Vec2;
import spindrift.core.math.Vec3;
import spindrift.core.noise.Hash;
import spindrift.ocean.wake.Wake;

/** The actor of a floating body. It interpolates poses between ticks, and gives the model instance and the wake. */
public final class ShipActor implements Actor {
    public static final int TICKS_PER_SECOND = FleetState.TICKS_PER_SECOND;
    static final double TICK_S = 1.0 / TICKS_PER_SECOND;

    /** The longest simulation. A track of this length takes about 200 MB. */
    public static final int LONGEST_S = 4 * 3600;

    /** The pose cache's size, which exceeds the number of smoke puffs alive at once. */
    private static final int POSES_KEPT = 2048;

    /** The correction cache's size. A camera mounted on a ship reads each frame's sea several times. */
    private static final int CORRECTIONS_KEPT = 256;

    /** The ages between which smoke's origin blends from the drawn funnel to the cheaper simulated track. */
    private static final double YOUNG_SMOKE_S = 0.5;

    private static final double OLD_SMOKE_S = 2;

    private final ShipEntity ship;
    private final ActorEnvironment environment;
    private final ScaledHull body;
    private final ShipTrack track;
    private final ClaimFlags flags;
    private final List<PointSound> sounds;
    private final Function<Double, Pose> trackPoses;
    private final Function<WaterQuery, AttitudeCorrection> corrections;
    private final Optional<AttitudeCorrection> correction;

    public ShipActor(ShipEntity ship, ActorEnvironment environment) {
        this.ship = ship;
        this.environment = environment;
        body = ship.body();
        track = Fleet.trackOf(ship, environment);
        flags = SceneClaims.flagsIn(environment);
        sounds = new ShipSound(ship, body, track, environment.seed()).all();
        trackPoses = Caches.memoize(POSES_KEPT, this::poseAt);
        corrections = Caches.memoize(
                CORRECTIONS_KEPT, water -> new AttitudeCorrection(track, new Buoyancy(body, environment), water));
        correction = Optional.empty();
    }

    private ShipActor(ShipActor simulated, FrozenEnvironment drawn) {
        ship = simulated.ship;
        environment = drawn;
        body = simulated.body;
        track = simulated.track;
        flags = simulated.flags;
        sounds = simulated.sounds;
        trackPoses = simulated.trackPoses;
        corrections = simulated.corrections;
        correction = track.hasRecordedAttitude() ? Optional.empty() : Optional.of(corrections.apply(drawn.water()));
    }

    /** Rejects a time that is later in a scene than ships are simulated. {@code subject} starts the message. */
    public static void requireWithinLimit(String subject, double sceneS) {
        if (sceneS > LONGEST_S) {
            throw new BadInputException(subject + " reaches " + Limit.format(Math.ceil(sceneS))
                    + " s after its scene's start, but ships and floating props are simulated for at most "
                    + LONGEST_S / 3600 + " hours (" + LONGEST_S + " s). Shorten it, or start the scene later.");
        }
    }

    /** Returns the throttle that holds a speed. */
    public static double throttleFor(Hull hull, double lengthM, double speedMps) {
        return ShipDynamics.resistance(speedMps / new ScaledHull(hull, lengthM).topSpeedMps());
    }

    @Override
    public String name() {
        return ship.name();
    }

    /** Returns the state at a tick. Before the start the ship holds its first course and speed, in equilibrium. */
    public ShipState stateAt(long tick) {
        return track.stateAt(tick);
    }

    /** Shares the simulated track, so that only the poses and the draw items change. */
    @Override
    public ShipActor drawnIn(FrozenEnvironment drawn) {
        return new ShipActor(this, drawn);
    }

    @Override
    public Pose poseAt(double sceneS) {
        Pose rough = coarsePoseAt(sceneS);
        double waveFollowing = track.hasRecordedAttitude() ? 0 : body.waveFollowing();
        if (waveFollowing > 0) {
            waveFollowing *= 1 - track.conditionAt(sceneS).damage().flooding();
        }
        if (waveFollowing == 0) {
            return rough;
        }
        // A small body also follows the short waves, and the water's horizontal displacement.
        Vec2 atM = rough.positionM().flat();
        Vec3 movedM = environment.waterDisplacementM(atM, sceneS);
        Vec3 carriedM = atM.plus(movedM.flat())
                .atHeight(Math.max(movedM.y(), environment.terrain().heightM(atM, Detail.ADAPTIVE) + body.draftM()));
        Vec3 blendedM = rough.positionM().times(1 - waveFollowing).plus(carriedM.times(waveFollowing));
        return new Pose(blendedM, rough.forward(), rough.up());
    }

    @Override
    public Pose coarsePoseAt(double sceneS) {
        long tick = (long) Math.floor(sceneS * TICKS_PER_SECOND);
        double share = sceneS * TICKS_PER_SECOND - (double) tick;
        ShipState before = stateAt(tick);
        ShipState after = stateAt(tick + 1);
        Attitude attitude = before.attitude().mix(after.attitude(), share);
        double headingDeg =
                Scalars.mix(before.motion().headingDeg(), after.motion().headingDeg(), share);
        Attitude change = correction.map(sea -> sea.changeAt(sceneS)).orElse(AttitudeCorrection.NONE);
        Vec3 atM = track.placeAt(sceneS).atHeight(attitude.heightM() + change.heightM());
        return Pose.of(atM, headingDeg, attitude.pitchDeg() + change.pitchDeg(), attitude.rollDeg() + change.rollDeg());
    }

    /** Returns the forward speed in metres a second. */
    public double speedAt(double sceneS) {
        return track.motionAt(Math.round(sceneS * TICKS_PER_SECOND)).speedMps();
    }

    /** Returns its simulated state at any time. */
    public ShipHistory history() {
        return track;
    }

    /** Returns what its parts are drawn from at a time. */
    public ShipView viewAt(double sceneS) {
        BoatLook look = new BoatLook(
                name(),
                ship.hull(),
                body.scale(),
                ship.ghost() ? 0.4 : 1,
                ship.livery(),
                ship.staysAtRest() || track.motionNear(sceneS).pilot().anchored(),
                ship.lamps());
        long seed = Hash.of(Hash.of(environment.seed(), "ship"), name());
        return new ShipView(
                look,
                seed,
                HullKinds.deckOf(ship.hull()),
                ship.model().isEmpty(),
                posesUpTo(sceneS),
                track,
                environment);
    }

    @Override
    public DrawList drawListAt(double sceneS) {
        Pose pose = poseAt(sceneS);
        ShipView view = viewAt(sceneS);
        DrawList items = ship.model()
                .map(model -> DrawList.of(
                                model.instanceAt(pose, sceneS, 0, view.look().opacity())
                                        .withWaterHeight(view.waterM(sceneS)))
                        .plus(ship.ghost() ? List.of() : model.lightsAt(() -> pose, sceneS)))
                .orElseGet(() -> HullKinds.drawList(view, sceneS))
                .plus(GunsOnDeck.drawList(view, sceneS).items())
                .plus(CrewOnDeck.drawList(view, sceneS).items())
                .plus(AnchorCable.drawList(ship, view, sceneS).items())
                .plus(flags.drawList(view, sceneS).items());
        Optional<Wreck> wreck = Wreck.of(view, sceneS);
        Optional<Wake> wake = ship.ghost() ? Optional.empty() : Optional.of(wakeAt(sceneS, pose));
        return wreck.map(going -> going.quenched(items))
                .orElse(items)
                .plus(BattleEffects.drawList(view, sceneS).items())
                .plus(wreck.map(going -> wake.flatMap(going::wakeOf)).orElse(wake).stream()
                        .toList());
    }

    @Override
    public List<PointSound> soundsIn(Earshot earshot) {
        ShipView view = viewAt(earshot.toS());
        return Streams.concat(
                        sounds.stream(),
                        RigSound.of(view).stream(),
                        OarSound.of(view, earshot).stream(),
                        new BattleSounds(view, earshot).points())
                .toList();
    }

    @Override
    public double reflectingWaterM(double sceneS) {
        return viewAt(sceneS).waterM(sceneS);
    }

    @Override
    public ModelNodes nodes() {
        return ship.model().map(ModelPlacement::nodes).orElseGet(() -> HullKinds.nodesOf(ship.hull(), body.scale()));
    }

    @Override
    public DoubleFunction<Pose> posesUpTo(double nowS) {
        return thenS -> {
            double share = correction.isEmpty() ? 0 : Scalars.smoothstep(OLD_SMOKE_S, YOUNG_SMOKE_S, nowS - thenS);
            if (share == 0) {
                return trackPoses.apply(thenS);
            }
            return share == 1 ? poseAt(thenS) : between(trackPoses.apply(thenS), poseAt(thenS), share);
        };
    }

    /** Blends two poses linearly. They differ by little, so the axes stay nearly of unit length. */
    private static Pose between(Pose from, Pose to, double share) {
        Vec3 atM = from.positionM().mix(to.positionM(), share);
        return new Pose(atM, from.forward().mix(to.forward(), share), from.up().mix(to.up(), share));
    }

    /** Returns the wake, shifted by the water's displacement of the body so that it always ends under the hull. */
    private Wake wakeAt(double sceneS, Pose pose) {
        Vec2 carriedM = pose.positionM().flat().minus(track.placeAt(sceneS));
        List<Wake.Point> points = Wake.timesBefore(sceneS)
                .mapToObj(thenS -> {
                    PlanarMotion motion = track.motionAt(Math.round(thenS * TICKS_PER_SECOND));
                    double churn = ship.hull().hasEngine() ? Math.min(Math.abs(motion.throttle()), 1) : 0;
                    return new Wake.Point(
                            track.placeAt(thenS).plus(carriedM), sceneS - thenS, Math.abs(motion.speedMps()), churn);
                })
                .toList();
        return new Wake(
                points, body.lengthM(), body.beamM(), Optional.of(pose).filter(hull -> ship.hull() != Hull.CRATE));
    }
}
