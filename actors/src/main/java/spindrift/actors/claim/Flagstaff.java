package spindrift.actors.claim;

import java.util.List;
import java.util.function.IntFunction;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import spindrift.actors.lighthouse.Masonry;
import spindrift.actors.model.Model;
import spindrift.actors.model.ModelId;
import spindrift.actors.model.ProceduralModel;
import spindrift.actors.parts.GridMesh;
import spindrift.actors.parts.ModelBuilder;
import spindrift.actors.parts.Paint;
import spindrift.actors.parts.PartBuilder;
import spindrift.actors.parts.Shapes;
import spindrift.core.digest.HashTag;
import spindrift.core.math.Pose;
import spindrift.core.math.Rgb;
import spindrift.core.math.Scalars;
import spindrift.core.math.Vec2;
import spindrift.core.math.Vec3;
import spindrift.core.noise.Hash;
import spindrift.core.noise.RandomStream;

/**
 * Identifies and builds a flagstaff on a cairn, with a topmast, four stays and a halyard. Its origin is on the ground.
 *
 * @param lowestM the height of the lowest ground under the cairn
 * @param stakesM the height of the ground at each stay's stake
 */
record Flagstaff(double lowestM, List<Double> stakesM) implements ModelId {
    static final double HEIGHT_M = 19;
    static final double STAY_REACH_M = 6;
    static final int STAYS = 4;
    static final double CAIRN_RADIUS_M = 2.1;

    /** The topmast's axis, which is the flag's. */
    static final Vec3 TOPMAST_M = new Vec3(0, 0, 0.24);

    private static final double CAIRN_M = 2.3;
    private static final double COURSE_M = 0.26;
    private static final double HOUNDS_M = 11;
    private static final double CAP_M = 12.4;

    /** The cairn and the stakes go this far below the sampled ground, since the drawn ground is rougher. */
    private static final double FOOTING_M = 1;

    @HashTag("Flagstaff")
    private record HashedFlagstaff(double lowestM, List<Double> stakesM) {}

    Flagstaff {
        stakesM = List.copyOf(stakesM);
    }

    /** Returns where a stay's stake is, from the staff. */
    static Vec2 stakeM(int stay) {
        return Vec2.ofBearing(45 + 360.0 * stay / STAYS).times(STAY_REACH_M);
    }

    @Override
    public Model build() {
        ModelBuilder model = new ModelBuilder();
        cairn(model.parts());
        spars(model.parts());
        for (int stay = 0; stay < STAYS; stay++) {
            stay(model.parts(), stakeM(stay), stakesM.get(stay));
        }
        return ProceduralModel.rigid(model.build(lowestM - 2 * FOOTING_M));
    }

    private void cairn(PartBuilder parts) {
        RandomStream random = new RandomStream(Hash.of(0, "cairn"));
        double footM = Math.max(lowestM, -4) - FOOTING_M;
        parts.in(Masonry.DRESSED.times(0.25))
                .lathe(
                        radiusAt(footM) - 0.3,
                        footM,
                        radiusAt(0) - 0.3,
                        0,
                        radiusAt(CAIRN_M) - 0.3,
                        CAIRN_M - 0.2,
                        0,
                        CAIRN_M);
        for (double heightM = CAIRN_M; heightM > footM; heightM -= COURSE_M) {
            double ringM = radiusAt(heightM) - 0.25;
            double lengthM = Scalars.mix(0.8, 0.5, Scalars.clamp(heightM / CAIRN_M, 0, 1));
            double firstDeg = random.between(0, 360);
            for (double turnDeg = 0; turnDeg < 355; ) {
                double stoneM = lengthM * random.between(0.6, 1.4);
                double spanDeg = StrictMath.toDegrees(stoneM / ringM);
                double bearingDeg = firstDeg + turnDeg + spanDeg / 2;
                Vec3 atM = Vec2.ofBearing(bearingDeg)
                        .times(ringM + random.between(-0.07, 0.07))
                        .atHeight(heightM + random.between(-0.16, -0.06));
                stone(parts, atM, bearingDeg, new Vec3(stoneM, COURSE_M * random.between(0.75, 1.25), 0.68), random);
                turnDeg += spanDeg;
            }
        }
    }

    private static double radiusAt(double heightM) {
        double share = heightM / CAIRN_M;
        return CAIRN_RADIUS_M * (share < 0 ? 1 - 0.12 * share : 1 - 0.3 * share - 0.38 * share * share);
    }

    /** Adds a rough block: a box whose corners are each moved at random. */
    private static void stone(PartBuilder parts, Vec3 atM, double bearingDeg, Vec3 sizeM, RandomStream random) {
        List<Vec3> shiftsM = Stream.generate(() -> new Vec3(
                        0.17 * sizeM.x() * random.between(-1, 1),
                        0.22 * sizeM.y() * random.between(-1, 1),
                        0.15 * sizeM.z() * random.between(-1, 1)))
                .limit(8)
                .toList();
        UnaryOperator<Vec3> warp = pointM -> {
            IntFunction<Vec3> edgeM =
                    edge -> shiftsM.get(2 * edge).mix(shiftsM.get(2 * edge + 1), 0.5 + pointM.x() / sizeM.x());
            IntFunction<Vec3> faceM =
                    face -> edgeM.apply(2 * face).mix(edgeM.apply(2 * face + 1), 0.5 + pointM.y() / sizeM.y());
            return pointM.plus(faceM.apply(0).mix(faceM.apply(1), 0.5 + pointM.z() / sizeM.z()));
        };
        Vec2 grainM = new Vec2(random.between(0, 2.5), random.between(0, 2.5));
        Rgb tint = new Rgb(1, 0.93, 0.8)
                .mix(new Rgb(0.88, 0.92, 0.95), random.unit())
                .times(random.between(0.45, 1.15));
        PartBuilder placed = parts.in(new Paint(Masonry.DRESSED.finish(), tint))
                .at(Pose.of(atM, bearingDeg + random.between(-14, 14), random.between(-7, 7), random.between(-6, 6)));
        for (GridMesh face : Shapes.box(Vec3.ZERO, sizeM, true)) {
            placed.add(new GridMesh(face.columns(), face.rows(), (column, row) -> warp.apply(face.point(column, row)))
                    .withUvs((column, row) -> grainM.plus(face.uv(column, row).times(1.6))));
        }
    }

    private static void spars(PartBuilder parts) {
        PartBuilder white = parts.in(Paint.WHITE);
        white.add(Shapes.tube(Shapes.curve(16, up -> Vec3.UP.times(CAP_M * up)), up -> 0.2 - 0.07 * up));
        white.add(Shapes.tube(
                Shapes.curve(12, up -> TOPMAST_M.plus(Vec3.UP.times(Scalars.mix(HOUNDS_M - 0.3, HEIGHT_M, up)))),
                up -> 0.115 - 0.045 * up));
        parts.in(Paint.TAR).lathe(0.205, CAIRN_M - 0.4, 0.195, CAIRN_M + 0.8, 0.17, CAIRN_M + 0.8);
        for (double heightM = CAIRN_M + 0.8; heightM < HOUNDS_M; heightM += 2) {
            double radiusM = 0.212 - 0.07 * heightM / CAP_M;
            parts.in(Paint.IRON).at(0, heightM, 0).lathe(0.1, 0, radiusM, 0, radiusM, 0.09, 0.1, 0.09);
        }
        PartBuilder dark = parts.in(Paint.BLACK);
        dark.box(0, CAP_M, 0.12, 0.36, 0.16, 0.62);
        dark.paired().box(0.18, HOUNDS_M - 0.1, 0.1, 0.09, 0.16, 0.9);
        dark.box(0, HOUNDS_M, -0.2, 2.2, 0.09, 0.11);
        parts.in(Paint.BRASS)
                .at(TOPMAST_M.plus(Vec3.UP.times(HEIGHT_M)))
                .lathe(0, -0.02, 0.14, 0, 0.14, 0.06, 0.05, 0.1, 0.13, 0.17, 0.16, 0.26, 0.12, 0.37, 0, 0.42);

        Vec3 headM = TOPMAST_M.plus(Vec3.UP.times(HEIGHT_M - 0.1));
        Vec3 spreaderM = new Vec3(1.05, HOUNDS_M, -0.2);
        parts.in(Paint.TAR).paired().rod(headM, spreaderM, 0.014).rod(spreaderM, new Vec3(0.16, 7.2, 0), 0.014);
        Vec3 cleatM = new Vec3(0, CAIRN_M + 1.3, 0.24);
        parts.in(Paint.HEMP)
                .paired()
                .rope(headM.plus(new Vec3(0.03, 0, 0.13)), cleatM.plus(new Vec3(0.04, 0, 0)), 0, 0.012);
        parts.in(Paint.IRON).box(cleatM.x(), cleatM.y(), cleatM.z(), 0.06, 0.4, 0.08);
        for (int turn = 0; turn < 4; turn++) {
            parts.in(Paint.HEMP)
                    .at(Pose.of(cleatM.plus(new Vec3(0, -0.2 - 0.02 * turn, 0.02 * turn)), 8 * turn - 12, 0, 0))
                    .tube(Shapes.ring(0.2 + 0.015 * turn, 14), 0.015);
        }
    }

    private static void stay(PartBuilder parts, Vec2 stakeM, double groundM) {
        Vec3 outwards = stakeM.atHeight(0).normalized();
        Vec3 footM = stakeM.atHeight(groundM + 0.3);
        Vec3 headM = outwards.times(0.14).plus(Vec3.UP.times(HOUNDS_M - 0.2));
        Vec3 lean = Vec3.UP.plus(outwards.times(0.35));
        Vec3 up = headM.minus(footM).normalized();
        parts.in(Paint.DEAL.times(0.7))
                .at(footM)
                .add(Shapes.bar(Shapes.line(lean.times(-0.3 - FOOTING_M), lean.times(0.4)), outwards, 0.17, 0.17));
        parts.in(Paint.TAR)
                .rope(headM, footM.plus(up.times(1.3)), 0.12, 0.02)
                .rod(footM, footM.plus(up.times(0.5)), 0.035);
        Vec3 across = up.cross(Vec3.UP).normalized();
        for (double alongM : new double[] {0.55, 1.25}) {
            parts.in(Paint.TEAK)
                    .facing(footM.plus(up.times(alongM)), across)
                    .latheAboutZ(0, -0.05, 0.1, -0.05, 0.125, 0, 0.1, 0.05, 0, 0.05);
        }
        for (int side = -1; side <= 1; side += 2) {
            Vec3 offM = across.times(0.055 * side);
            parts.in(Paint.HEMP)
                    .rod(
                            footM.plus(up.times(0.55)).plus(offM),
                            footM.plus(up.times(1.25)).plus(offM),
                            0.014);
        }
    }

    @Override
    public Record canonicalForm() {
        return new HashedFlagstaff(lowestM, stakesM);
    }
}
