package spindrift.actors.wildlife;

import java.util.Optional;
import java.util.function.Function;
import spindrift.actors.model.Material;
import spindrift.actors.model.TextureImage;
import spindrift.core.math.Rgb;
import spindrift.core.math.Scalars;
import spindrift.core.math.Vec2;
import spindrift.core.math.Vec3;
import spindrift.core.noise.Hash;

/** The textures of a skin of overlapping scales, whose free edges point along v. */
final class ScaleTexture {
    /** The number of scales along each side of a tile. */
    private static final int ACROSS = 8;

    private static final int TEXELS = 256;
    private static final double RADIUS = 0.66;
    private static final double RELIEF = 0.2;

    /** The top scale at a point: how near the point is to its rim, tip and keel, and its random number. */
    private record Scale(double rim, double tip, double keel, double variety) {
        double height() {
            return (0.55 + 0.45 * tip + 0.2 * keel) * Scalars.smoothstep(1.02, 0.8, rim);
        }
    }

    private ScaleTexture() {}

    static Material skin() {
        Material.Maps maps = new Material.Maps(
                Optional.of(image(ScaleTexture::tint)),
                Optional.of(image(ScaleTexture::normal)),
                Optional.of(image(ScaleTexture::finish)),
                Optional.empty());
        return new Material(Rgb.WHITE, 0, 1, Rgb.BLACK, maps, 0, false);
    }

    private static Rgb tint(Vec2 at) {
        Scale scale = scaleAt(at);
        double light = (0.78 + 0.22 * scale.variety()) * Scalars.mix(0.55, 1, Scalars.clamp(scale.height(), 0, 1));
        return new Rgb(light * (0.88 + 0.12 * scale.variety()), light, light * (1 - 0.1 * scale.variety()));
    }

    private static Rgb normal(Vec2 at) {
        double step = (double) ACROSS / TEXELS;
        double alongU = scaleAt(at.plus(new Vec2(step, 0))).height()
                - scaleAt(at.minus(new Vec2(step, 0))).height();
        double alongV = scaleAt(at.plus(new Vec2(0, step))).height()
                - scaleAt(at.minus(new Vec2(0, step))).height();
        // In glTF, green points up the image, which is against v.
        Vec3 normal = new Vec3(-alongU, alongV, 2 * step / RELIEF).normalized();
        return new Rgb(normal.x() + 1, normal.y() + 1, normal.z() + 1).times(0.5);
    }

    /** Returns the metal-roughness texel: glossy, and duller in the cracks. */
    private static Rgb finish(Vec2 at) {
        Scale scale = scaleAt(at);
        return new Rgb(1, 0.24 + 0.1 * scale.variety() + 0.25 * Scalars.smoothstep(0.8, 1, scale.rim()), 0);
    }

    /** Returns the top scale at a point. Rows are staggered half a scale apart, and each overlaps the next. */
    private static Scale scaleAt(Vec2 at) {
        for (int row = (int) Math.floor(2 * (at.z() - RADIUS)); ; row++) {
            double stagger = Math.floorMod(row, 2) / 2.0;
            int column = (int) Math.round(at.x() - stagger);
            Vec2 off = new Vec2(1.2 * (at.x() - stagger - column), at.z() - row / 2.0).times(1 / RADIUS);
            if (off.length() < 1) {
                double variety = Hash.unit(Hash.of(0, Math.floorMod(row, 2 * ACROSS), Math.floorMod(column, ACROSS)));
                return new Scale(off.length(), off.z(), Math.max(1 - 3 * Math.abs(off.x()), 0), variety);
            }
        }
    }

    private static TextureImage image(Function<Vec2, Rgb> texel) {
        byte[] rgba = new byte[4 * TEXELS * TEXELS];
        int next = 0;
        for (int row = 0; row < TEXELS; row++) {
            for (int column = 0; column < TEXELS; column++) {
                Rgb value = texel.apply(new Vec2(column + 0.5, row + 0.5).times((double) ACROSS / TEXELS));
                for (double channel : new double[] {value.r(), value.g(), value.b(), 1}) {
                    rgba[next++] = (byte) Math.round(255 * Scalars.clamp(channel, 0, 1));
                }
            }
        }
        return new TextureImage(TEXELS, TEXELS, rgba);
    }
}
