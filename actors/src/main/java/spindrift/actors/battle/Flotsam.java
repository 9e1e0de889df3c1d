package spindrift.actors.battle;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import spindrift.actors.battle.DebrisModel.DebrisKind;
import spindrift.actors.boat.BoatLook;
import spindrift.actors.boat.Hull;
import spindrift.actors.boat.ShipView;
import spindrift.actors.entity.ActorEnvironment;
import spindrift.actors.model.ModelInstance;
import spindrift.core.ground.TerrainQuery.Detail;
import spindrift.core.math.Pose;
import spindrift.core.math.Scalars;
import spindrift.core.math.Vec2;
import spindrift.core.math.Vec3;
import spindrift.core.noise.Hash;
import spindrift.core.noise.RandomStream;
import spindrift.engine.draw.DrawItem;

/** Draws what floats up from a wreck. It rides the drawn waves, spreads, and drifts down the wind until it strands. */
record Flotsam(Wreck wreck) {
    /** The share of the wind's speed at which wreckage drifts, as in search and rescue tables. */
    static final double LEEWAY = 0.03;

    private static final double WIND_STEP_S = 8;
    private static final double STRANDING_DEPTH_M = 1;
    private static final double PIECES_PER_M = 1.3;
    private static final int MOST_PIECES = 48;

    /** A piece starts this far down, and takes this long to come up. */
    private static final double DEPTH_M = 7;

    private static final double RISING_S = 3;

    /** A kind of piece, with the length over which it follows the waves' slope. */
    private record FlotsamKind(DebrisModel model, double lengthM) {
        FlotsamKind(DebrisKind kind, int variant, double lengthM) {
            this(new DebrisModel(kind, variant), lengthM);
        }
    }

    private static final FlotsamKind PLANK = new FlotsamKind(DebrisKind.PLANK, 0, 2.4);
    private static final FlotsamKind BARREL = new FlotsamKind(DebrisKind.BARREL, 0, 1);
    private static final List<FlotsamKind> KINDS = List.of(
            PLANK,
            BARREL,
            new FlotsamKind(DebrisKind.PLANK, 1, 2.4),
            new FlotsamKind(DebrisKind.SPAR, 0, 4),
            PLANK,
            new FlotsamKind(DebrisKind.GRATING, 0, 1.5),
            new FlotsamKind(DebrisKind.CRATE, 0, 1),
            PLANK,
            BARREL,
            new FlotsamKind(DebrisKind.PLANK, 2, 2.4),
            PLANK);

    Stream<DrawItem> items() {
        BoatLook look = wreck.ship().look();
        int count = (int) Scalars.clamp(PIECES_PER_M * look.hull().lengthM() * look.scale(), 3, MOST_PIECES);
        Vec2 driftM = driftM();
        return IntStream.range(0, count).boxed().flatMap(index -> piece(index, driftM));
    }

    /** Returns how far the wind has carried the wreckage since she began to sink. */
    private Vec2 driftM() {
        ActorEnvironment environment = wreck.ship().environment();
        Vec2 wreckM = wreck.worldM(Vec3.ZERO, wreck.fromS()).flat();
        Vec2 driftM = Vec2.ZERO;
        for (int step = 0; step * WIND_STEP_S < wreck.ageS(); step++) {
            if (environment.terrain().heightM(wreckM.plus(driftM), Detail.COARSE) > -STRANDING_DEPTH_M) {
                break;
            }
            Vec2 windMps = environment.windMps(Math.max(wreck.fromS() + step * WIND_STEP_S, 0));
            driftM = driftM.plus(windMps.times(LEEWAY * Math.min(wreck.ageS() - step * WIND_STEP_S, WIND_STEP_S)));
        }
        return driftM;
    }

    private Stream<DrawItem> piece(int index, Vec2 driftM) {
        ShipView ship = wreck.ship();
        Hull hull = ship.look().hull();
        RandomStream random = new RandomStream(Hash.of(Hash.of(ship.seed(), "flotsam"), index));
        Vec3 placeM =
                new Vec3(random.between(-0.4, 0.4) * hull.beamM(), 0, random.between(-0.45, 0.45) * hull.lengthM());
        double surfacesS = wreck.fromS() + wreck.goneS() * random.between(0.45, 1.15);
        double afloatS = wreck.nowS() - surfacesS;
        if (afloatS < -RISING_S) {
            return Stream.empty();
        }
        // It comes up beside her, or over her once she has gone, and the boil pushes it outwards.
        double beamM = wreck.beamM();
        Pose start = ship.poses().apply(Math.max(Math.min(surfacesS - RISING_S, wreck.fromS() + wreck.goneS() / 2), 0));
        Vec2 abeam = Vec2.ofBearing(start.forward().flat().bearingDeg() + Math.copySign(90, placeM.x()));
        double clearM = 0.7 * beamM * Scalars.smoothstep(wreck.goneS(), 0.7 * wreck.goneS(), surfacesS - wreck.fromS());
        Vec2 outwards = abeam.plus(random.direction().times(0.9));
        double spreadS = afloatS + RISING_S;
        double spreadM = random.between(0.2, 1)
                * (0.6 * beamM * (1 - StrictMath.exp(-spreadS / 6)) + 0.5 * (Math.sqrt(spreadS + 9) - 3));
        Vec2 atM = start.pointToWorld(placeM.times(ship.look().scale()))
                .flat()
                .plus(abeam.times(clearM))
                .plus(outwards.times(spreadM))
                .plus(driftM.times(random.between(0.8, 1.2)));
        double headingDeg = random.between(0, 360) + random.between(-14, 14) * Math.sqrt(spreadS + 1);
        double size = Math.min(beamM / 4, 1) * random.between(0.75, 1.15);
        return Stream.of(floating(KINDS.get(index % KINDS.size()), atM, headingDeg, size, afloatS));
    }

    /** Returns a piece on the waves. It comes up end first, overshoots, and bobs. */
    private ModelInstance floating(FlotsamKind kind, Vec2 restM, double headingDeg, double size, double afloatS) {
        ActorEnvironment environment = wreck.ship().environment();
        double nowS = wreck.nowS();
        Vec3 movedM = environment.waterDisplacementM(restM, nowS);
        Vec2 atM = restM.plus(movedM.flat());
        Vec2 aheadM = Vec2.ofBearing(headingDeg).times(size * kind.lengthM / 2);
        double hereM = environment.waterHeightM(atM, nowS);
        double riseM = environment.waterHeightM(atM.plus(aheadM), nowS) - hereM;
        double portRiseM = environment.waterHeightM(atM.plus(aheadM.turnedLeft()), nowS) - hereM;
        double unsettled = StrictMath.exp(-Math.max(afloatS, 0) / 1.2);
        double bobM = afloatS < 0 ? DEPTH_M * afloatS / RISING_S : 0.5 * size * unsettled * StrictMath.sin(4 * afloatS);
        double tiltDeg = 40 * unsettled * StrictMath.cos(2.5 * Math.max(afloatS, 0));
        Pose pose = Pose.of(
                atM.atHeight(Math.max(movedM.y() + bobM, environment.terrain().heightM(atM, Detail.ADAPTIVE))),
                headingDeg,
                StrictMath.toDegrees(StrictMath.atan2(riseM, aheadM.length())) + tiltDeg,
                StrictMath.toDegrees(StrictMath.atan2(portRiseM, aheadM.length())));
        double grown = Scalars.smoothstep(-1.05 * RISING_S, -RISING_S / 2, afloatS);
        return ModelInstance.of(kind.model, pose, size * grown).withWaterHeight(movedM.y());
    }
}
