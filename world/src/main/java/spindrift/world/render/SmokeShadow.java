package spindrift.world.render;

import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Optional;
import spindrift.core.math.Vec3;
import spindrift.engine.gl.Blend;
import spindrift.engine.gl.Depth;
import spindrift.engine.gl.Facing;
import spindrift.engine.gl.Mesh;
import spindrift.engine.gl.Program;
import spindrift.engine.gl.Target;
import spindrift.engine.gl.TexelBuffer;
import spindrift.engine.gl.Variants;
import spindrift.engine.particle.ParticleSprite;
import spindrift.engine.particle.texture.SpriteShape;
import spindrift.engine.render.RenderContext;
import spindrift.terrain.render.IslandShadow;

/** The shadow that one emitter's thick smoke casts on the scene, through a small map of its optical depth. */
final class SmokeShadow {
    static final int MAP_TEXELS = 128;

    private static final Variants MAP = new Variants("world/smoke_shadow_map.vert", "world/smoke_shadow_map.frag");
    private static final Variants SHADE = new Variants("world/smoke_shadow.vert", "world/smoke_shadow.frag");

    /** Only the optical depth beyond this casts a shadow, which keeps the thin end of a plume out of the map. */
    private static final double THIN_DEPTH = 0.02;

    /** Under a lower sun, by the sine of its elevation, level ground takes too little of it to show a shadow. */
    private static final double MIN_SUN_SINE = 0.01;

    /** Keeps the map's border empty, and small puffs a few texels wide. In its half-widths. */
    private static final double MARGIN = 0.04;

    /** The shadow reaches this far below the mean sea. */
    private static final double TROUGH_DEPTH_M = 10;

    private final List<ParticleSprite> puffs;
    private final Optional<IslandShadow> island;
    private final Vec3 sun;

    /** The map's centre, and its axes, each as long as its half-size. The third points to the sun. */
    private final Vec3 centreM;

    private final List<Vec3> halfSidesM = new ArrayList<>();

    /** A factor on its optical depth. */
    private final double strength;

    private SmokeShadow(List<ParticleSprite> puffs, Vec3 sun, Optional<IslandShadow> island, double strength) {
        this.strength = strength;
        this.puffs = puffs;
        this.sun = sun;
        this.island = island;
        Vec3 across = new Vec3(1e-4, 1, 0).cross(sun).normalized();
        Vec3 middleM = Vec3.ZERO;
        for (Vec3 axis : List.of(across, sun.cross(across), sun)) {
            DoubleSummaryStatistics extent = new DoubleSummaryStatistics();
            for (ParticleSprite puff : puffs) {
                extent.accept(puff.atM().dot(axis) - puff.radiusM());
                extent.accept(puff.atM().dot(axis) + puff.radiusM());
            }
            middleM = middleM.plus(axis.times((extent.getMin() + extent.getMax()) / 2));
            halfSidesM.add(axis.times((0.5 + MARGIN) * (extent.getMax() - extent.getMin())));
        }
        centreM = middleM;
    }

    /** Returns the shadow of some sprites, if they have thick smoke and the sun is up. */
    static Optional<SmokeShadow> of(
            List<ParticleSprite> sprites, Vec3 sun, Optional<IslandShadow> island, double strength) {
        List<ParticleSprite> puffs = sprites.stream()
                .filter(sprite -> (sprite.shape() == SpriteShape.BILLOW || sprite.shape() == SpriteShape.POWDER)
                        && sprite.shadowDepth() > THIN_DEPTH)
                .toList();
        return puffs.isEmpty() || sun.y() < MIN_SUN_SINE
                ? Optional.empty()
                : Optional.of(new SmokeShadow(puffs, sun, island, strength));
    }

    /** Draws its map, with a scratch buffer and target, and darkens the scene by it. */
    void draw(RenderContext context, TexelBuffer buffer, Target map, Mesh box) {
        Vec3 eyeM = context.view().eyeM();
        List<Vec3> axes =
                halfSidesM.stream().map(side -> side.times(1 / side.dot(side))).toList();
        map.clear();
        map.begin(Blend.ADD, Depth.IGNORE);
        MAP.get().set("puffs", buffer.replace(texels(axes))).drawVertices(6 * puffs.size());

        // A surface lies in the box only where the back faces are behind it.
        context.buffers().radiance().beginReadingDepth(Blend.OVER_COLOUR, Depth.SURFACES);
        Program program = SHADE.get(island.map(IslandShadow::variant).orElse(Program.PLAIN))
                .with(context.view())
                .with(context.lighting())
                .set("sceneDepths", context.buffers().depth())
                .set("smokeMoments", map.texture())
                .set("smokeCentre", centreM.minus(eyeM))
                .set("smokeAxes", axes)
                .set("corners", reachedM(eyeM));
        island.ifPresent(program::with);
        program.draw(box, 0, Mesh.BOX_INDICES, Facing.BACK);
    }

    /** Returns the eye-relative corners of the space that it shades: the map's box, swept down to below the waves. */
    private List<Vec3> reachedM(Vec3 eyeM) {
        List<Vec3> cornersM = new ArrayList<>();
        for (int corner = 0; corner < 8; corner++) {
            Vec3 topM = centreM.plus(halfSidesM.get(0).times((corner & 1) == 0 ? -1 : 1))
                    .plus(halfSidesM.get(1).times((corner & 2) == 0 ? -1 : 1))
                    .plus(halfSidesM.get(2));
            double sweptM = (corner & 4) == 0 ? Math.max(topM.y() + TROUGH_DEPTH_M, 0) / sun.y() : 0;
            cornersM.add(topM.minus(sun.times(sweptM)).minus(eyeM));
        }
        return cornersM;
    }

    private float[] texels(List<Vec3> axes) {
        float[] texels = new float[8 * puffs.size()];
        for (int i = 0; i < puffs.size(); i++) {
            ParticleSprite puff = puffs.get(i);
            double depth = strength * (puff.shadowDepth() - THIN_DEPTH);
            for (int axis = 0; axis < 3; axis++) {
                double size = puff.radiusM() * axes.get(axis).length();
                double drawn = axis < 2 ? Math.max(size, MARGIN) : size;
                depth *= size / drawn;
                texels[8 * i + axis] = (float) puff.atM().minus(centreM).dot(axes.get(axis));
                texels[8 * i + 4 + axis] = (float) drawn;
            }
            texels[8 * i + 3] = (float) depth;
        }
        return texels;
    }
}
