package spindrift.engine.particle;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToDoubleFunction;
import spindrift.core.math.Scalars;
import spindrift.core.math.Vec3;
import spindrift.engine.draw.LocalLight;
import spindrift.engine.particle.texture.SpriteShape;

/** Shades an emitter's sprites with each other. Each casts a soft column of shadow, so nothing changes in a step. */
public final class SelfShadow {
    /** A sprite shades what lies further than these from its centre, away from the light, in its radii. */
    private static final double SHADOW_STARTS = 0.1;

    private static final double SHADOW_FULL = 1.3;

    /** How fast scattered light dies out with optical depth, in the two-stream approximation. */
    private static final double DIFFUSE_EXTINCTION = 0.55;

    /** The sky lights a sprite from all round, so this share of it is never blocked from above. */
    private static final double OPEN_SKY = 0.35;

    /** Likewise, for the local lights that are elsewhere. */
    private static final double OPEN_LOCAL = 0.25;

    /** Powder smoke scatters forwards, so sunlight goes deep into it. Little then diffuses, so its shade stays cool. */
    private static final double BANK_SUN_DEPTH = 0.9;

    private static final double BANK_SCATTERED = 0.14;
    private static final double BANK_OPEN_SKY = 0.2;
    private static final double BANK_OPEN_LOCAL = 0.08;

    /** The distance through powder smoke that halves a local light. */
    private static final double BANK_GLOW_M = 5;

    private static final double BIN_M = 8;
    private static final int FIELDS = 5;

    /** A square of a grid that faces a light. */
    private record ShadowBin(long column, long row) {
        static ShadowBin of(Vec3 atM, Vec3 across, Vec3 along) {
            return new ShadowBin((long) Math.floor(atM.dot(across)), (long) Math.floor(atM.dot(along)));
        }
    }

    /** Each caster's position, radius and optical depth. */
    private final double[] casters;

    private SelfShadow(List<ParticleSprite> sprites) {
        List<ParticleSprite> casting =
                sprites.stream().filter(sprite -> sprite.shadowDepth() > 0).toList();
        casters = new double[FIELDS * casting.size()];
        int next = 0;
        for (ParticleSprite sprite : casting) {
            casters[next++] = sprite.atM().x();
            casters[next++] = sprite.atM().y();
            casters[next++] = sprite.atM().z();
            casters[next++] = 1 / sprite.radiusM();
            casters[next++] = sprite.shadowDepth();
        }
    }

    /**
     * Sets how much light reaches each sprite that casts a shadow itself. Local light is taken to come from the
     * emitter's source, as a fire's does.
     */
    public static void apply(List<ParticleSprite> sprites, Vec3 towardsSun, Vec3 sourceM) {
        SelfShadow shadow = new SelfShadow(sprites);
        for (ParticleSprite sprite : sprites) {
            if (sprite.shape().shadowShare() > 0 && sprite.shape() != SpriteShape.POWDER) {
                double scattered = 0.8 * Math.sqrt(sprite.albedo().luminance());
                double sun = transmittance(shadow.depthTowards(sprite.atM(), towardsSun), scattered);
                double sky = transmittance(shadow.depthTowards(sprite.atM(), Vec3.UP), 1);
                Vec3 backM = sourceM.minus(sprite.atM());
                double local =
                        transmittance(shadow.depthTowards(sprite.atM(), backM.times(1 / (backM.length() + 1e-9))), 1);
                sprite.shade(sun, Scalars.mix(sky, 1, OPEN_SKY), Scalars.mix(local, 1, OPEN_LOCAL));
            }
        }
    }

    /**
     * Sets how much light reaches each puff of powder smoke in view, through all the puffs of a frame. A local light,
     * such as the next gun's flash, is taken to be inside the smoke, and dies out with distance.
     */
    public static void applyToBank(
            List<ParticleSprite> seen, List<ParticleSprite> all, Vec3 towardsSun, List<LocalLight> lights) {
        ToDoubleFunction<Vec3> sunward = binnedTowards(all, towardsSun);
        ToDoubleFunction<Vec3> upward = binnedTowards(all, Vec3.UP);
        for (ParticleSprite puff : seen) {
            double sun = transmittance(BANK_SUN_DEPTH * sunward.applyAsDouble(puff.atM()), BANK_SCATTERED);
            double sky = transmittance(upward.applyAsDouble(puff.atM()), 1);
            puff.shade(sun, Scalars.mix(sky, 1, BANK_OPEN_SKY), localShare(puff.atM(), lights));
        }
    }

    /** Returns the share of the local lights that reaches a point in smoke, each weighted by its brightness there. */
    private static double localShare(Vec3 atM, List<LocalLight> lights) {
        double arriving = 0;
        double unshaded = 1e-12;
        for (LocalLight light : lights) {
            Vec3 offsetM = light.atM().minus(atM);
            double squareM2 = offsetM.dot(offsetM);
            double brightness = light.power().luminance() / (1 + squareM2);
            unshaded += brightness;
            arriving += brightness / (1 + squareM2 / (BANK_GLOW_M * BANK_GLOW_M));
        }
        return Scalars.mix(arriving / unshaded, 1, BANK_OPEN_LOCAL);
    }

    /** Returns the optical depth towards a light. The casters are binned as it sees them, so each point meets few. */
    private static ToDoubleFunction<Vec3> binnedTowards(List<ParticleSprite> sprites, Vec3 light) {
        Vec3 across = new Vec3(0.6, 0.64, 0.48).cross(light).normalized().times(1 / BIN_M);
        Vec3 along = light.cross(across);
        Map<ShadowBin, List<ParticleSprite>> bins = new HashMap<>();
        for (ParticleSprite sprite : sprites) {
            Vec3 cornerM = across.plus(along).times(BIN_M * sprite.radiusM());
            ShadowBin low = ShadowBin.of(sprite.atM().minus(cornerM), across, along);
            ShadowBin high = ShadowBin.of(sprite.atM().plus(cornerM), across, along);
            for (long column = low.column; column <= high.column; column++) {
                for (long row = low.row; row <= high.row; row++) {
                    bins.computeIfAbsent(new ShadowBin(column, row), bin -> new ArrayList<>())
                            .add(sprite);
                }
            }
        }
        Map<ShadowBin, SelfShadow> shadows = new HashMap<>();
        return atM -> shadows.computeIfAbsent(
                        ShadowBin.of(atM, across, along), bin -> new SelfShadow(bins.getOrDefault(bin, List.of())))
                .depthTowards(atM, light);
    }

    /** Blends Beer's law with the light that diffuses through, of which pale smoke has more. */
    private static double transmittance(double depth, double scattered) {
        return Scalars.mix(StrictMath.exp(-depth), 1 / (1 + DIFFUSE_EXTINCTION * depth), scattered);
    }

    private double depthTowards(Vec3 atM, Vec3 light) {
        double depth = 0;
        for (int i = 0; i < casters.length; i += FIELDS) {
            double x = (casters[i] - atM.x()) * casters[i + 3];
            double y = (casters[i + 1] - atM.y()) * casters[i + 3];
            double z = (casters[i + 2] - atM.z()) * casters[i + 3];
            double along = x * light.x() + y * light.y() + z * light.z();
            double cover = 1 - (x * x + y * y + z * z - along * along);
            if (cover > 0 && along > SHADOW_STARTS) {
                depth += casters[i + 4] * cover * cover * Scalars.smoothstep(SHADOW_STARTS, SHADOW_FULL, along);
            }
        }
        return depth;
    }
}
