package spindrift.actors.figure.mesh;

import static spindrift.actors.figure.mesh.DistanceField.above;
import static spindrift.actors.figure.mesh.DistanceField.capsule;
import static spindrift.actors.figure.mesh.DistanceField.ellipsoid;
import static spindrift.actors.figure.mesh.DistanceField.mm;

import spindrift.core.math.Pose;
import spindrift.core.math.Rgb;
import spindrift.core.math.Scalars;
import spindrift.core.math.Vec2;
import spindrift.core.math.Vec3;
import spindrift.core.noise.Hash;
import spindrift.core.noise.Noise;
import spindrift.core.noise.RandomStream;

/** Builds a head, with its neck, eyes, hair and beard. Its shapes are measured from a point level with the eyes. */
final class Head {
    static final Pose FRAME = Pose.of(mm(0, 1637, 4), 0, 0, 0);
    static final DistanceField SKULL =
            ellipsoid(mm(0, 30, -6), 75, 82, 96).plus(ellipsoid(mm(0, 40, 34), 60, 52, 55), 12);

    private static final Vec3 EYE_M = mm(31.5, 0, 68);
    private static final double EYE_RADIUS_M = 0.0125;
    private static final Rgb FLUSH = new Rgb(1.04, 0.74, 0.7);
    private static final Rgb LIPS = new Rgb(0.84, 0.62, 0.62);

    private final Physique physique;
    private final Hair hair;
    private final RandomStream random;

    Head(Physique physique, Outfit.Garment<Outfit.Hat> hat) {
        this.physique = physique;
        hair = new Hair(physique, hat.cut() != Outfit.Hat.NONE);
        random = new RandomStream(Hash.of(Hash.of(0, "face"), physique.seed()));
    }

    void addTo(FigureMesh mesh, Torso torso) {
        DistanceField neck = capsule(mm(0, -40, -12), 52, mm(0, -165, -26), 55)
                .plus(capsule(mm(42, -45, -16), 13, mm(12, -172, 26), 10), 14)
                .plus(ellipsoid(mm(0, -122, 27), 9, 15, 10), 12)
                .grown(2.5 * physique.weight());
        DistanceField bare = face().plus(neck, 12).plus(ear(), 4);
        DistanceField haired = point -> bare.at(point) - hair.thicknessM(point);
        DistanceField solid = haired.plus(hair.pigtail(), 10)
                .symmetric()
                .placed(FRAME)
                .plus(torso.trunk().grown(-7), 14);
        double cellM = mesh.cellM(2.7);
        SurfaceMesh shell = SurfaceMesh.of(solid, mm(-105, 1345, 135), mm(105, 1785, -175), cellM)
                .within(Torso.neckline(1.37, 0.42)
                        .grown(20)
                        .or(above(1.52))
                        .or(hair.pigtail().grown(5).placed(FRAME)))
                .displaced(point -> hair.strandsM(local(point)), cellM, 190);
        mesh.add(shell, Fabric.SKIN, SkinWeights.HEAD, point -> hair.over(skinAt(local(point)), local(point)));
        addEyes(mesh);
    }

    private static Vec3 local(Vec3 pointM) {
        return pointM.minus(FRAME.positionM());
    }

    /** Returns the right half of the skull and the face. */
    private DistanceField face() {
        double jaw = random.between(-3, 4) + 2 * physique.weight();
        double chin = random.between(-3, 4);
        double full = 2.5 * physique.weight();
        DistanceField bones = SKULL.plus(ellipsoid(mm(0, -32, 34), 60 + full, 56, 52), 14)
                .plus(ellipsoid(mm(0, -70, 38), 48 + full + jaw / 2, 39, 44), 14)
                .plus(capsule(mm(51, -30, 4), 12, mm(43 + jaw, -74, 12), 12), 14)
                .plus(capsule(mm(43 + jaw, -74, 12), 12, mm(13, -101, 68 + chin), 12), 14)
                .plus(ellipsoid(mm(0, -101, 75 + chin), 20, 15, 15), 10)
                .plus(capsule(mm(40, -22, 62), 13, mm(57, -14, 22), 8), 14)
                .plus(ellipsoid(mm(0, -65, 67), 29, 27, 26), 9)
                .plus(capsule(mm(12, 17, 82), 9, mm(46, 18, 68), 8), 10);
        DistanceField lids = ellipsoid(EYE_M, 16, 14.6, 14.8);
        DistanceField slit = ellipsoid(mm(32, -1, 80), 13.5, random.between(3.2, 4.1), 14);
        return bones.minus(ellipsoid(mm(31, 0, 89), 20, 11.5, 15), 9)
                .plus(lids, 4)
                .minus(slit, 1.5)
                .plus(nose(), 6)
                .plus(lips(), 3.5);
    }

    private DistanceField nose() {
        double broad = random.between(-1, 1.5) + (physique.skin().r() < 0.2 ? 2.5 : 0);
        double reach = random.between(-3, 4) - broad;
        Vec3 tipM = mm(0, -35, 104 + reach);
        return capsule(mm(0, 6, 84), 6, tipM, 8.5 + broad / 2)
                .plus(capsule(mm(0, -12, 80), 10, mm(0, -37, 90), 13), 6)
                .plus(ellipsoid(mm(0, -14, 93 + random.between(-2, 3)), 5, 11, 6), 5)
                .plus(ellipsoid(mm(12 + broad, -40, 93), 7.5, 7, 9), 3)
                .minus(ellipsoid(mm(8.5 + broad, -47, 97), 4, 3.5, 5.5), 2);
    }

    private DistanceField lips() {
        double full = random.between(-0.6, 0.6) + (physique.skin().r() < 0.2 ? 1.2 : 0);
        return capsule(mm(3, -65.5, 91), 4.4 + full, mm(23, -70, 81), 2.2)
                .or(capsule(mm(3, -75.5, 89), 5.2 + full, mm(21, -72, 80.5), 2.2));
    }

    private static DistanceField ear() {
        return ellipsoid(mm(0, 4, 0), 6, 25, 16)
                .plus(ellipsoid(mm(0, -20, 4), 5, 11, 9), 6)
                .minus(ellipsoid(mm(7, 5, 1), 5, 18, 10.5), 2)
                .minus(ellipsoid(mm(5, -5, 5), 7, 8, 6), 2)
                .placed(Pose.of(mm(75, -13, -8), -16, 12, 6));
    }

    private Rgb skinAt(Vec3 pointM) {
        Vec3 right = new Vec3(Math.abs(pointM.x()), pointM.y(), pointM.z());
        double flush = 0.6 * spot(right, mm(44, -30, 72), 34, 26)
                + 0.7 * spot(right, mm(0, -34, 108), 24, 26)
                + 0.7 * spot(right, mm(84, -10, -10), 22, 45);
        double mouthM = Math.abs(right.y() + 0.0705 + 0.6 * right.x() * right.x());
        double front = Scalars.smoothstep(-0.06, -0.075, right.z());
        double lips = front * Scalars.smoothstep(1.15, 0.8, new Vec2(right.x() / 0.025, mouthM / 0.0095).length());
        double parting =
                front * Scalars.smoothstep(0.0026, 0.0006, mouthM) * Scalars.smoothstep(0.028, 0.022, right.x());
        double lashes = front
                * Scalars.smoothstep(
                        0.45,
                        0.1,
                        Math.abs(new Vec2((right.x() - 0.032) / 0.0135, (right.y() + 0.001) / 0.0042).length() - 1.05))
                * Scalars.smoothstep(-0.006, 0.003, right.y());
        double crease = front
                * Folds.near(right.x() + 0.45 * (right.y() + 0.042), 0.023, 0.005)
                * Folds.near(right.y(), -0.056, 0.028);
        double dark = 0.65 * parting
                + 0.75 * lashes
                + 0.25 * spot(right, mm(29, -2, 80), 26, 19)
                + 0.2 * crease
                + 0.7 * spot(right, mm(9, -46, 97), 7, 5);
        double mottle =
                Noise.gradient(physique.seed(), 70 * pointM.x() + 20, 70 * pointM.y() + 30, 70 * pointM.z() + 20);
        return physique.skin()
                .times(Rgb.WHITE.mix(FLUSH, flush + 0.2 * mottle))
                .times(Rgb.WHITE.mix(LIPS, lips))
                .times(Math.max(1 - dark + 0.06 * mottle, 0.12));
    }

    /** Returns 1 at a point, falling to 0 at a distance that is different vertically. */
    private static double spot(Vec3 pointM, Vec3 centreM, double reachMm, double verticalMm) {
        Vec3 offset = pointM.minus(centreM);
        return Scalars.smoothstep(
                reachMm / 1000, 0, new Vec3(offset.x(), offset.y() * reachMm / verticalMm, offset.z()).length());
    }

    private void addEyes(FigureMesh mesh) {
        Vec3 centreM = FRAME.pointToWorld(EYE_M);
        Rgb iris = physique.hair().r() > 0.1 ? new Rgb(0.06, 0.09, 0.11) : new Rgb(0.04, 0.02, 0.01);
        SurfaceMesh ball = SurfaceMesh.of(
                point -> point.length() - EYE_RADIUS_M,
                mm(-15, -9, 16),
                mm(15, 9, 0),
                Math.min(mesh.cellM(1.3), 0.003));
        mesh.addPair(ball.placed(Pose.of(centreM, 0, 0, 0)), Fabric.LEATHER, SkinWeights.SKULL, point -> {
            double radiusM = new Vec2(point.x() - centreM.x(), point.y() - centreM.y()).length();
            return iris.times(Scalars.smoothstep(0.0015, 0.003, radiusM))
                    .mix(new Rgb(0.5, 0.42, 0.37), Scalars.smoothstep(0.0054, 0.0068, radiusM));
        });
    }
}
