package spindrift.actors.wildlife;

import spindrift.actors.model.Loft;
import spindrift.actors.model.SplineProfile;
import spindrift.core.math.Rgb;
import spindrift.core.math.Scalars;
import spindrift.core.math.Vec2;
import spindrift.core.math.Vec3;
import spindrift.core.noise.Hash;

/** Builds the leviathan's skull, jaw, teeth, eyes, horns and frills. Its nape is at the origin. */
final class LeviathanHead {
    static final double LENGTH_M = 6;
    static final Vec3 HINGE_M = new Vec3(0, -0.5, -1.3);
    static final int JAW = 0;
    static final int SKULL = 1;

    private static final double OVERLAP_M = 0.9;
    private static final SplineProfile WIDTH_M = new SplineProfile(0.46, 0.62, 0.62, 0.76, 1, 1.26, 1.38, 1.2, 0.88);
    private static final SplineProfile TOP_M = new SplineProfile(0.02, 0.42, 0.5, 0.68, 0.98, 1.24, 1.32, 1.24, 1);
    private static final SplineProfile BOTTOM_M =
            new SplineProfile(-0.62, -0.4, -0.28, -0.42, -0.4, -0.5, -0.95, -1.15, -1);
    private static final SplineProfile JAW_WIDTH_M = new SplineProfile(0.4, 0.5, 0.58, 0.78, 1.05, 1.2, 0.8);
    private static final SplineProfile JAW_BOTTOM_M = new SplineProfile(-0.85, -1, -0.95, -1.15, -1.45, -1.55, -0.95);
    private static final double LIP_M = -0.42;
    private static final double EYE_U = 0.52;
    private static final double EYE_V = 0.165;
    private static final int TEETH = 13;
    private static final Rgb MOUTH = new Rgb(0.1, 0.014, 0.016);
    private static final Rgb IVORY = new Rgb(0.62, 0.56, 0.42);
    private static final Rgb PUPIL = new Rgb(0.004, 0.004, 0.004);

    private LeviathanHead() {}

    static void addTo(LeviathanSkin parts) {
        parts.skin.add(96, 64, LeviathanHead::skull, (u, v) -> {
            double palate = Scalars.smoothstep(-0.8, -0.93, Loft.upness(v))
                    * Scalars.smoothstep(0.78, 0.68, u)
                    * Scalars.smoothstep(0.02, 0.06, u);
            Rgb colour = LeviathanSkin.shade(skull(u, v), Loft.upness(v) + 0.45 * (1 - u))
                    .mix(MOUTH, palate);
            double hollow = Math.max(bump(u, v, EYE_U, EYE_V, 0.06, 0.035), bump(u, v, 0.085, 0.13, 0.025, 0.035));
            Vec2 uv = new Vec2(4 * v, 4 * u + 0.3 * SplineProfile.cap(u / 0.07));
            return new Loft.VertexData(colour.times(1 - 0.95 * hollow), 1 - 0.7 * palate, SKULL, uv);
        });
        parts.skin.add(36, 32, LeviathanHead::jaw, (u, v) -> {
            double tongue = Scalars.smoothstep(0.75, 0.92, Loft.upness(v));
            Rgb colour =
                    LeviathanSkin.shade(jaw(u, v), 0.5 * Loft.upness(v) - 0.25).mix(MOUTH, tongue);
            return new Loft.VertexData(colour, 0.8 - 0.4 * tongue, JAW, new Vec2(3 * v, 4 * u));
        });
        Loft.Shape tongue = Loft.ball(new Vec3(0, LIP_M, -2.6), new Vec3(0.3, 0.14, 1.7));
        parts.horn.add(12, 10, tongue, Loft.uniform(MOUTH.times(0.8), JAW));
        teeth(parts);
        eyes(parts);
        horns(parts);
        parts.fins(7, LeviathanHead::frill, 0.07, SKULL);
    }

    private static Vec3 frill(double u, double v) {
        double angle = Scalars.mix(0.85, -0.95, u);
        Vec3 rootM = new Vec3(1.1 * StrictMath.cos(angle), StrictMath.sin(angle) - 0.05, -0.6);
        Vec3 out = new Vec3(0.6 * StrictMath.cos(angle), 0.8 * StrictMath.sin(angle), 0.5 + 0.35 * v);
        return rootM.plus(out.times(v * (2 + 1.1 * StrictMath.sin(Math.PI * (0.15 + 0.85 * u)))));
    }

    private static Vec3 skull(double u, double v) {
        double round = SplineProfile.cap(u / 0.07);
        double middleM = (TOP_M.at(u) + BOTTOM_M.at(u)) / 2;
        double halfM = round * (TOP_M.at(u) - middleM);
        double swell = 1
                + 0.34 * bump(u, v, EYE_U, 0.118 - 0.2 * (u - EYE_U), 0.11, 0.028)
                - 0.13 * bump(u, v, EYE_U, EYE_V, 0.06, 0.03)
                + 0.2 * bump(u, v, 0.11, 0.09, 0.05, 0.045)
                + 0.16 * bump(u, v, 0.66, 0.25, 0.14, 0.035)
                + 0.1 * bump(u, v, 0.35, 0, 0.25, 0.025)
                + 0.24 * bump(u, v, 0.3, 0.36, 0.35, 0.05);
        double zM = Scalars.mix(-LENGTH_M, OVERLAP_M, u);
        return Loft.ring(v, round * WIDTH_M.at(u) * swell, middleM - halfM * swell, middleM + halfM * swell, zM);
    }

    private static Vec3 jaw(double u, double v) {
        double round = SplineProfile.cap(u / 0.07) * SplineProfile.cap((1 - u) / 0.1);
        double middleM = (LIP_M + JAW_BOTTOM_M.at(u)) / 2;
        double halfM = round * (LIP_M - middleM);
        double lip = 1 + 0.3 * bump(u, v, 0.4, 0.13, 0.5, 0.05);
        double zM = Scalars.mix(0.3 - LENGTH_M, 0, u);
        return Loft.ring(v, round * JAW_WIDTH_M.at(u) * lip, middleM - halfM * lip, middleM + halfM * lip, zM);
    }

    /** Returns a Gaussian bump, mirrored on both sides. */
    private static double bump(double u, double v, double atU, double atV, double reachU, double reachV) {
        Vec2 off = new Vec2((u - atU) / reachU, (Math.min(v, 1 - v) - atV) / reachV);
        return StrictMath.exp(-off.dot(off));
    }

    private static void teeth(LeviathanSkin parts) {
        for (int tooth = 0; tooth < TEETH; tooth++) {
            double along = (double) tooth / TEETH;
            double lengthM = (tooth == 1 || tooth == 5 ? 0.8 : 0.42 - 0.14 * along)
                    * (0.55 + 0.6 * Hash.unit(Hash.of(1, tooth)));
            tooth(parts, skull(0.025 + 0.55 * along, 0.385), -lengthM, SKULL);
            tooth(parts, jaw(0.035 + 0.6 * along, 0.11), 0.8 * lengthM, JAW);
        }
    }

    private static void tooth(LeviathanSkin parts, Vec3 gumM, double lengthM, int joint) {
        Loft.Shape shape = Loft.horn(
                gumM.minus(new Vec3(0, 0.15 * lengthM, 0)),
                gumM.plus(new Vec3(0.02, 0.55 * lengthM, -0.06)),
                gumM.plus(new Vec3(0, lengthM, 0.1)),
                0.04 + 0.1 * Math.abs(lengthM));
        parts.horn.addPair(4, 6, shape, (u, v) -> new Loft.VertexData(MOUTH.mix(IVORY, SplineProfile.cap(u)), joint));
    }

    private static void eyes(LeviathanSkin parts) {
        Vec3 eyeM = skull(EYE_U, EYE_V).minus(new Vec3(0.04, 0, 0));
        parts.eyes.addPair(10, 12, Loft.ball(eyeM, new Vec3(0.17, 0.13, 0.28)), Loft.uniform(Rgb.WHITE, SKULL));
        Loft.Shape pupil = Loft.ball(eyeM.plus(new Vec3(0.05, 0, -0.08)), new Vec3(0.135, 0.125, 0.055));
        parts.horn.addPair(6, 8, pupil, Loft.uniform(PUPIL, SKULL));
    }

    private static void horns(LeviathanSkin parts) {
        horn(parts, skull(0.64, 0.09), new Vec3(0.4, 0.7, 2.2), new Vec3(0.7, 2.6, 3.6), 0.34);
        horn(parts, skull(0.72, 0.17), new Vec3(0.5, 0.15, 1), new Vec3(0.8, 0.75, 1.9), 0.2);
        horn(parts, skull(0.66, 0.25), new Vec3(0.35, 0, 0.4), new Vec3(0.55, 0.1, 1.1), 0.16);
        for (int spike = 0; spike < 4; spike++) {
            double size = 0.35 + 0.15 * spike;
            Vec3 rootM = skull(0.44 + 0.045 * spike, 0.105);
            horn(parts, rootM, new Vec3(0.2, 0.4, 0.3).times(size), new Vec3(0.3, 0.6, 1).times(size), 0.1);
        }
        for (int barb = 0; barb < 6; barb++) {
            Vec3 rootM = jaw(0.1 + 0.13 * barb, 0.38);
            double size = barb == 0 ? 1 : 0.3 + 0.14 * barb;
            Vec3 bendM = rootM.plus(new Vec3(0.1, -0.5, 0.2).times(size));
            Vec3 tipM = rootM.plus(new Vec3(0.2, -0.7, 1).times(size));
            Loft.Shape shape = Loft.horn(rootM.plus(new Vec3(0, 0.08, 0)), bendM, tipM, 0.1);
            parts.horn.addPair(
                    5, 6, shape, (u, v) -> new Loft.VertexData(LeviathanSkin.BONE.times(0.5 + 0.5 * u), JAW));
        }
    }

    /** Adds a pair of horns. The bend and tip are relative to the root. */
    private static void horn(LeviathanSkin parts, Vec3 rootM, Vec3 bendM, Vec3 tipM, double radiusM) {
        Loft.Shape shape = Loft.horn(
                rootM.minus(new Vec3(0.5, 0.7, 0.5).times(radiusM)), rootM.plus(bendM), rootM.plus(tipM), radiusM);
        parts.horn.addPair(20, 8, shape, (u, v) -> {
            double bone = u * (0.85 + 0.15 * StrictMath.cos(10 * Scalars.TAU * u));
            return new Loft.VertexData(LeviathanSkin.BACK.mix(LeviathanSkin.BONE, bone), SKULL);
        });
    }
}
