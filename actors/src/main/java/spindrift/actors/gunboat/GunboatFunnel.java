package spindrift.actors.gunboat;

import static spindrift.actors.gunboat.GunboatLines.LINES;

import spindrift.actors.boat.Livery;
import spindrift.actors.model.Material;
import spindrift.actors.parts.Finish;
import spindrift.actors.parts.Fittings;
import spindrift.actors.parts.GridMesh;
import spindrift.actors.parts.Paint;
import spindrift.actors.parts.PartBuilder;
import spindrift.actors.parts.PartTextures;
import spindrift.actors.parts.Shapes;
import spindrift.actors.parts.Texel;
import spindrift.core.math.Pose;
import spindrift.core.math.Rgb;
import spindrift.core.math.Scalars;
import spindrift.core.math.Vec2;
import spindrift.core.math.Vec3;
import spindrift.core.noise.Hash;

/** Builds the gunboat's funnel, on its casing between four cowl ventilators. */
final class GunboatFunnel {
    static final Pose FOOT = Pose.of(LINES.deck(0, 0.9), 0, GunboatRig.RAKE_DEG, 0);
    static final double HEIGHT_M = 8.1;
    static final Vec3 MOUTH_M = FOOT.pointToWorld(Vec3.UP.times(HEIGHT_M));
    private static final double RADIUS_M = 0.64;
    static final Vec3 WHISTLE_M = FOOT.pointToWorld(new Vec3(0, 5.6, -RADIUS_M - 0.14));

    private static final double CASING_M = 0.85;
    private static final double RING_M = 1.16;
    private static final int PLATES = 3;
    private static final Rgb BUFF = new Rgb(0.56, 0.33, 0.1);
    private static final Rgb SOOT = new Rgb(0.012, 0.011, 0.01);
    private static final Rgb RUST = new Rgb(0.17, 0.06, 0.02);

    private GunboatFunnel() {}

    static void build(PartBuilder parts, Livery livery) {
        casing(LINES.onDeck(parts, 0, FOOT.positionM().z()));
        Rgb colour = livery.funnel().orElse(BUFF);
        PartBuilder foot = parts.at(FOOT);
        double lipM = RADIUS_M + 0.11;
        GridMesh plates = Shapes.lathed(
                Vec3.UP, RADIUS_M, 0.6, RADIUS_M, HEIGHT_M - 0.42, RADIUS_M + 0.03, HEIGHT_M - 0.2, lipM, HEIGHT_M);
        foot.in(new Paint(Finish.mapped(() -> plating(colour), false), Rgb.WHITE))
                .add(plates.withUvs((i, j) -> new Vec2(
                        i / (plates.columns() - 1.0), plates.point(i, j).y() / (HEIGHT_M + 0.05))));
        foot.in(Paint.TAR.times(0.3))
                .lathe(
                        lipM,
                        HEIGHT_M,
                        lipM,
                        HEIGHT_M + 0.04,
                        RADIUS_M - 0.04,
                        HEIGHT_M,
                        RADIUS_M - 0.04,
                        HEIGHT_M - 0.7,
                        0,
                        HEIGHT_M - 0.7);
        // The lower part is an air casing, under a cape that sheds rain.
        PartBuilder painted = foot.in(new Paint(Finish.RIVETED, colour.times(0.95)));
        painted.lathe(RADIUS_M + 0.12, 0.6, RADIUS_M + 0.12, 2.45)
                .lathe(RADIUS_M + 0.1, 2.45, RADIUS_M + 0.2, 2.42, RADIUS_M, 2.66);
        double bandM = 0.76 * HEIGHT_M;
        foot.in(Paint.BLACK)
                .at(0, bandM, 0)
                .lathe(RADIUS_M, -0.05, RADIUS_M + 0.025, -0.04, RADIUS_M + 0.025, 0.04, RADIUS_M, 0.05);
        foot.in(new Paint(Finish.METAL, 0.55, 0.24, 0.13))
                .at(0, 0, RADIUS_M + 0.24)
                .lathe(0.065, 0.6, 0.065, 6.9, 0.13, 7.2, 0, 7.05);
        foot.in(Paint.BRASS).at(0, 0, -RADIUS_M - 0.14).lathe(0.025, 2.4, 0.025, 5.1, 0.08, 5.14, 0.08, 5.52, 0, 5.6);
        for (double heightM : new double[] {3.6, bandM}) {
            foot.in(Paint.BLACK).box(0, heightM, RADIUS_M + 0.14, 0.16, 0.05, 0.38);
        }
        for (double railM : new double[] {-1.7, 2.6}) {
            Vec3 footM = LINES.rail(railM).minus(new Vec3(0.08, 0, 0));
            Vec3 out = footM.minus(FOOT.positionM()).flat().atHeight(0).normalized();
            parts.paired()
                    .in(Paint.TAR)
                    .rope(FOOT.pointToWorld(out.times(RADIUS_M).plus(Vec3.UP.times(bandM))), footM, 0.05, 0.013);
        }
    }

    private static void casing(PartBuilder deck) {
        deck.in(Paint.WHITE.riveted()).add(Shapes.wall(Shapes.outline(0.95, -1.2, 1.3, 0.25, -0.05), CASING_M));
        deck.in(Paint.BLACK).add(Shapes.wall(Shapes.outline(0.96, -1.21, 1.31, 0.25, -0.05), 0.2));
        deck.in(Paint.BLACK.times(2).riveted()).box(0, CASING_M - 0.04, 0.05, 1.94, 0.06, 2.54);
        Fittings.ventilator(deck.paired().at(Pose.of(new Vec3(0.74, CASING_M, -0.95), 28, 0, 0)), 2.35, 0.2);
        Fittings.ventilator(deck.paired().at(Pose.of(new Vec3(0.72, CASING_M, 1.08), 65, 0, 0)), 1.25, 0.16);
        for (double zM : new double[] {-0.45, 0.55}) {
            Fittings.porthole(deck.paired().facing(new Vec3(0.95, 0.5, zM), Shapes.X_AXIS), 0.1);
        }
    }

    /** Returns the textures of riveted rings of plates, with soot running down from the top and rust from the seams. */
    private static Material.Maps plating(Rgb paint) {
        Vec2 sizeM = new Vec2(Scalars.TAU * RADIUS_M, HEIGHT_M);
        return Texel.paint(384, 768, sizeM, (u, v) -> {
            double rings = v * HEIGHT_M / RING_M;
            double seamM = PartTextures.distanceToInteger(rings) * RING_M;
            double buttM = PartTextures.distanceToInteger(PLATES * u + 0.5 * Math.floor(rings)) * sizeM.x() / PLATES;
            double rivet = Math.max(
                    PartTextures.rivet(u * sizeM.x(), seamM - 0.04), PartTextures.rivet(v * HEIGHT_M, buttM - 0.04));
            double patch = Texel.noise(u, 2 * v);
            double run = Texel.noise(7 * u, 0.45 * v);
            double underSeam = StrictMath.pow(Scalars.fract(rings), 3);
            double rust = 0.6 * Scalars.smoothstep(0.35, 1.2, run + 0.5 * patch + 0.55 * underSeam);
            double soot = StrictMath.pow(Scalars.smoothstep(0.56, 0.95, v + 0.09 * run + 0.04 * patch), 0.9);
            double tone = 0.92 + 0.1 * Hash.unit(Hash.of(14, (long) rings)) + 0.08 * patch;
            Rgb colour = paint.times(tone * (1 - 0.45 * Scalars.smoothstep(0.018, 0, Math.min(seamM, buttM))))
                    .mix(RUST, rust);
            double reliefM = 0.007 * rivet + 0.005 * Math.min(Math.min(seamM, buttM) / 0.015, 1) + 0.003 * patch;
            return new Texel(colour.times(1 - soot).mix(SOOT, soot), reliefM, 0.48 + 0.45 * Math.max(soot, rust));
        });
    }
}
