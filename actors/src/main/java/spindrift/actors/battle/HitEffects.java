package spindrift.actors.battle;

import com.google.common.collect.Streams;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import spindrift.actors.battle.DebrisModel.DebrisKind;
import spindrift.actors.boat.Hull;
import spindrift.actors.boat.ShipView;
import spindrift.actors.model.ModelInstance;
import spindrift.actors.parts.Shapes;
import spindrift.actors.state.Ball;
import spindrift.actors.state.Damage;
import spindrift.actors.state.Damage.BrokenMast;
import spindrift.actors.state.Damage.ShotHole;
import spindrift.actors.state.Impact;
import spindrift.actors.state.Impact.StruckSurface;
import spindrift.core.math.Pose;
import spindrift.core.math.Rgb;
import spindrift.core.math.Vec2;
import spindrift.core.math.Vec3;
import spindrift.core.noise.Hash;
import spindrift.core.noise.RandomStream;
import spindrift.engine.draw.DrawItem;
import spindrift.engine.particle.Emitter.Emission;
import spindrift.engine.particle.Emitter.SourcePoint;
import spindrift.engine.particle.EmitterKind;
import spindrift.ocean.wake.SplashRing;

/** Draws the hits on one ship: their splinters and dust, the holes that they leave, and the splash of a fallen mast. */
record HitEffects(ShipView ship, EffectPlacer effects) {
    /** The radius of a hole in a hull of the standard size. */
    private static final double HOLE_RADIUS_M = 0.2;

    /** How far a built-in hull's planks, wales and ports may stand from the deck plan's surface. */
    private static final double HULL_RELIEF_M = 0.28;

    /** The longest that a hit's splinters, splashes and dust last. */
    private static final double LONGEST_S = 15;

    private static final Rgb RUST_AND_PAINT = new Rgb(0.36, 0.32, 0.28);

    private static final int TORN_VARIANTS = 5;

    /** The splashes along a fallen mast. */
    private static final int MAST_SPLASHES = 4;

    Stream<DrawItem> items() {
        double nowS = effects.nowS();
        Damage damage = ship.history().conditionAt(nowS).damage();
        double waterM = damage.holes().isEmpty() ? 0 : ship.waterM(nowS);
        return Streams.concat(
                FiredShot.hitsOn(ship.history(), nowS - LONGEST_S, nowS).stream()
                        .filter(hit -> hit.timeS() <= nowS)
                        .flatMap(this::burst),
                damage.holes().stream().filter(hole -> hole.timeS() <= nowS).flatMap(hole -> hole(hole, waterM)),
                damage.brokenMasts().stream().filter(mast -> mast.timeS() >= 0).flatMap(this::fall));
    }

    private boolean isPlanked() {
        return !ship.look().hull().hasEngine();
    }

    private Stream<DrawItem> burst(Impact hit) {
        Ball ball = hit.ball();
        long seed = FiredShot.seedOf(ship.seed(), ball, "hit");
        Vec3 atM = hit.atM();
        if (effects.isUnderWater(atM, hit.timeS())) {
            return effects.onWater(
                    Emission.startingAt(hit.timeS(), EmitterKind.PLUME, seed, 0.6 * ball.size()),
                    atM.flat(),
                    Vec3.UP,
                    0.8);
        }
        Vec3 shipMps = ship.history().motionNear(hit.timeS()).velocityMps().atHeight(0);
        Vec3 onwards = ball.velocityAt(hit.timeS()).normalized();
        boolean mast = hit.surface() == StruckSurface.MAST;
        Vec3 outwards = mast ? onwards : hit.normal();
        Optional<Rgb> colour = isPlanked() || mast ? Optional.empty() : Optional.of(RUST_AND_PAINT);
        Emission dust =
                new Emission(EmitterKind.IMPACT_DUST, seed, ball.size(), colour, hit.timeS(), Double.POSITIVE_INFINITY);
        FragmentBurst splinters = new FragmentBurst(
                new DebrisModel(DebrisKind.SPLINTERS, ball.gun()),
                seed,
                hit.timeS(),
                atM,
                outwards,
                mast ? hit.normal() : onwards,
                shipMps,
                1.1 * ball.size());
        return Streams.concat(
                effects.of(dust, thenS -> new SourcePoint(atM.plus(shipMps.times(thenS - hit.timeS())), outwards, 1)),
                splinters.items(effects),
                splinters.splashes(effects, this::isOverHull));
    }

    private boolean isOverHull(Vec2 atM, double sceneS) {
        Pose pose = ship.poses().apply(sceneS);
        Vec3 ownM = pose.directionToLocal(atM.minus(pose.positionM().flat()).atHeight(0))
                .times(1 / ship.look().scale());
        return Math.abs(ownM.x()) < ship.deck().halfWidthM(0, ownM.z());
    }

    /** Returns a hole. Splinters jut from it in a built-in wooden side, below the deck, where no port is open. */
    private Stream<DrawItem> hole(ShotHole hole, double waterM) {
        HoleDecal decal = decal(hole, waterM);
        Vec3 atM = hole.atM();
        if (!ship.builtIn() || !isPlanked() || atM.y() > ship.deck().deckHeightM(atM.x(), atM.z()) - HULL_RELIEF_M) {
            return Stream.of(decal);
        }
        DebrisModel model = new DebrisModel(DebrisKind.TORN_PLANKS, (int) (TORN_VARIANTS * decal.variety()));
        return Stream.of(
                decal, ModelInstance.of(model, decal.pose(), decal.radiusM()).withWaterHeight(waterM));
    }

    /** Returns a hole's decal. On a user's model it reaches as far as the centre line, to find the surface. */
    private HoleDecal decal(ShotHole hole, double waterM) {
        Hull hull = ship.look().hull();
        double scale = ship.look().scale();
        Vec3 normal = hole.normal();
        Vec3 along = Math.abs(normal.z()) < 0.9 ? Shapes.Z_AXIS : Shapes.X_AXIS;
        Pose own = new Pose(
                hole.atM().times(scale), normal.cross(along).cross(normal).normalized(), normal);
        Pose pose = ship.poses().apply(effects.nowS());
        // A hole's time changes when it is carried into another scene, and its place does not.
        RandomStream random = new RandomStream(Hash.of(
                Math.round(1e4 * hole.atM().z()), Math.round(1e4 * hole.atM().y())));
        double radiusM =
                Math.min(HOLE_RADIUS_M * Math.sqrt(scale), 0.06 * hull.beamM() * scale) * random.between(0.8, 1.25);
        double reachM = scale * (ship.builtIn() ? Math.min(HULL_RELIEF_M, 0.15 * hull.beamM()) : hull.beamM() / 2);
        return new HoleDecal(pose.poseToWorld(own), radiusM, reachM, isPlanked(), random.unit(), waterM);
    }

    /** Returns the splinters of a mast as it gives way, and the splashes along it as it meets the sea. */
    private Stream<DrawItem> fall(BrokenMast broken) {
        if (effects.nowS() > broken.timeS() + 2 * SplashRing.LIFE_S || effects.nowS() < broken.timeS()) {
            return Stream.empty();
        }
        double scale = ship.look().scale();
        FallenMast mast = FallenMast.of(ship, broken);
        long seed = Hash.of(Hash.of(ship.seed(), "mast"), broken.mast());
        Pose pose = ship.poses().apply(broken.timeS());
        Vec3 towards = pose.directionToWorld(Vec3.ofBearing(broken.towardsDeg(), 0));
        FragmentBurst splinters = new FragmentBurst(
                new DebrisModel(DebrisKind.SPLINTERS, -1 - broken.mast()),
                seed,
                broken.timeS() + 0.3,
                pose.pointToWorld(mast.breakM()),
                towards.times(-0.5),
                Vec3.ZERO,
                ship.history().motionNear(broken.timeS()).velocityMps().atHeight(0),
                1.4 * scale);
        Stream<DrawItem> splashes = IntStream.rangeClosed(1, effects.nowS() < mast.splashS() ? 0 : MAST_SPLASHES)
                .boxed()
                .flatMap(index -> {
                    Vec2 atM = ship.poses()
                            .apply(mast.splashS())
                            .pointToWorld(mast.splashM((double) index / MAST_SPLASHES))
                            .flat();
                    double fromS = mast.splashS() + 0.06 * (MAST_SPLASHES - index);
                    Emission splash = Emission.startingAt(fromS, EmitterKind.SPLASH, Hash.of(seed, index), 1.1 * scale);
                    return isOverHull(atM, mast.splashS())
                            ? Stream.empty()
                            : Stream.concat(
                                    effects.onWater(splash, atM, Vec3.UP, 0.45 + 0.1 * index),
                                    effects.rings(atM, splash.size(), fromS, 0.8, splash.seed()));
                });
        return Streams.concat(splinters.items(effects), splinters.splashes(effects, this::isOverHull), splashes);
    }
}
