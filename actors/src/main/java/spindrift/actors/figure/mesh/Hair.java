package spindrift.actors.figure.mesh;

import static spindrift.actors.figure.mesh.DistanceField.capsule;
import static spindrift.actors.figure.mesh.DistanceField.mm;

import spindrift.actors.model.SplineProfile;
import spindrift.core.math.Rgb;
import spindrift.core.math.Scalars;
import spindrift.core.math.Vec2;
import spindrift.core.math.Vec3;
import spindrift.core.noise.Noise;

/**
 * The hair, brows and beard of a head, as a thickness and a colour over its skin. Points are in {@link Head#FRAME}.
 *
 * @param covered whether a hat presses the hair down
 */
record Hair(Physique physique, boolean covered) {
    /** The height of the hairline in millimetres, from the brow to the nape at even steps of depth. */
    private static final SplineProfile HAIRLINE = new SplineProfile(70, 68, 58, 24, 16, 12, -30, -56, -64, -66);

    private static final DistanceField PIGTAIL = capsule(mm(0, -25, -92), 20, mm(0, -62, -108), 11)
            .plus(capsule(mm(0, -70, -111), 15, mm(0, -150, -128), 8), 5);

    DistanceField pigtail() {
        return physique.hairStyle() == Physique.HairStyle.PIGTAIL ? PIGTAIL : point -> 1;
    }

    double thicknessM(Vec3 point) {
        double scalpM =
                switch (physique.hairStyle()) {
                    case CROPPED -> 0.006;
                    case TOUSLED -> 0.014;
                    case PIGTAIL, BALDING -> 0.008;
                };
        double pressed = covered ? Scalars.smoothstep(-0.02, 0.02, point.y() + 0.25 * point.z()) : 0;
        double beardM = physique.beard() == Physique.Beard.FULL
                ? 0.005 + 0.011 * Scalars.smoothstep(-0.06, -0.115, point.y())
                : 0.005;
        return Scalars.mix(scalpM, 0.003, pressed) * Scalars.smoothstep(-0.003, 0.016, insideScalpM(point))
                + beardM * Scalars.smoothstep(-0.002, 0.012, insideBeardM(point))
                + 0.0015 * brow(point);
    }

    /** Returns the height of the locks, which run back over the crown and down elsewhere. */
    double strandsM(Vec3 point) {
        double cover = cover(point);
        if (cover == 0) {
            return 0;
        }
        double crown = Scalars.smoothstep(0.03, 0.08, point.y());
        boolean curled = physique.hairStyle() == Physique.HairStyle.CROPPED;
        double down = noise(point, 130, curled ? 110 : 24, 110) + 0.9 * noise(point, 45, 16, 45);
        double back = noise(point, 130, curled ? 110 : 50, curled ? 110 : 20) + 0.9 * noise(point, 45, 30, 14);
        return cover
                * (physique.hairStyle() == Physique.HairStyle.TOUSLED ? 0.0028 : 0.0017)
                * Scalars.mix(down, back, crown);
    }

    /** Returns the colour of a point whose skin has a colour. */
    Rgb over(Rgb skin, Vec3 point) {
        double shadow = Scalars.smoothstep(-0.008, 0.008, insideFullBeardM(point));
        double stubble = physique.beard() == Physique.Beard.SHAVEN ? 0.1 : 0.36;
        Rgb shaved = skin.mix(physique.hair().mix(new Rgb(0.05, 0.05, 0.055), 0.5), stubble * shadow);
        return shaved.mix(physique.hair().times(0.7), 0.9 * brow(point)).mix(physique.hair(), cover(point));
    }

    private double cover(Vec3 point) {
        double insideM = Math.max(
                Math.max(insideScalpM(point), insideBeardM(point)),
                0.008 - pigtail().at(point));
        return insideM < -0.01 ? 0 : Scalars.smoothstep(-0.003, 0.004, insideM + 0.004 * noise(point, 150, 70, 150));
    }

    private double insideScalpM(Vec3 point) {
        double x = Math.abs(point.x());
        double insideM = point.y() - HAIRLINE.at((point.z() + 0.095) / 0.19) / 1000;
        double sideburnM = Math.min(Math.min(0.009 - Math.abs(point.z() + 0.021), point.y() + 0.022), x - 0.04);
        double earM = new Vec2(point.z() - 0.009, 0.62 * (point.y() + 0.012)).length() - 0.021;
        double baldM = physique.hairStyle() == Physique.HairStyle.BALDING ? 0.05 + 0.12 * point.z() - point.y() : 1;
        return Math.min(Math.min(Math.max(insideM, sideburnM), earM), baldM);
    }

    private double insideBeardM(Vec3 point) {
        return switch (physique.beard()) {
            case STUBBLE, SHAVEN -> -1;
            case FULL -> insideFullBeardM(point);
            case WHISKERS -> Math.min(insideFullBeardM(point), Math.abs(point.x()) - 0.04);
            case MOUSTACHE -> insideMoustacheM(point);
        };
    }

    private static double insideFullBeardM(Vec3 point) {
        double x = Math.abs(point.x());
        double cheekM = -0.06 + 0.055 * Scalars.smoothstep(0.025, 0.078, x) - point.y();
        double throatM = point.y() + 0.092 - 0.6 * Math.max(point.z(), -0.055);
        double mouthM = new Vec2(0.42 * x, point.y() + 0.074).length() - 0.011;
        double jawM = Math.min(Math.min(cheekM, throatM), Math.min(-0.008 - point.z(), mouthM));
        return Math.max(jawM, insideMoustacheM(point));
    }

    private static double insideMoustacheM(Vec3 point) {
        double x = Math.abs(point.x());
        return Math.min(Math.min(0.007 - Math.abs(point.y() + 0.057 + 13 * x * x), 0.033 - x), -0.06 - point.z());
    }

    private static double brow(Vec3 point) {
        double x = Math.abs(point.x());
        double archM = 0.0175 - 8 * (x - 0.036) * (x - 0.036);
        return Scalars.smoothstep(0.0065 - 0.035 * x, 0.0015, Math.abs(point.y() - archM))
                * Scalars.smoothstep(0.007, 0.015, x)
                * Scalars.smoothstep(0.06, 0.048, x)
                * Scalars.smoothstep(-0.03, -0.05, point.z());
    }

    private double noise(Vec3 point, double x, double y, double z) {
        return Noise.gradient(physique.seed(), x * point.x() + 30, y * point.y() + 40, z * point.z() + 30);
    }
}
