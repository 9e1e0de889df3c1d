package spindrift.world.render;

import spindrift.actors.model.ModelId;
import spindrift.core.math.Tiling;
import spindrift.core.math.Vec2;
import spindrift.engine.gl.Format;
import spindrift.engine.gl.GlCache;
import spindrift.engine.gl.GlScope;
import spindrift.engine.gl.GpuBuffer;
import spindrift.engine.gl.Sampling;
import spindrift.engine.gl.Target;
import spindrift.engine.gl.Texture;
import spindrift.engine.gl.Variants;
import spindrift.engine.render.ActorShadows;
import spindrift.engine.render.Seabed;
import spindrift.terrain.ground.Ground;

/** The programs, buffers and loaded models that every view of model instances shares. */
final class ModelResources {
    /** How many unused models stay loaded, so that a cut need not build them again. */
    private static final int SPARE_MODELS = 12;

    final GlCache<ModelId, GpuModel> models;
    final Variants surface;
    final Variants normals;
    final Variants shadow;
    final Variants shadowOnLand;
    final GpuBuffer joints;
    final Texture shadowMap;
    final Target shadowTarget;
    final Seabed openSea;

    ModelResources(GlScope scope) {
        surface = new Variants(scope, "world/model.vert", "world/model.frag");
        normals = new Variants(scope, "world/model.vert", "world/model_aov.frag");
        shadow = new Variants(scope, "world/model_shadow.vert", "world/model_shadow.frag");
        shadowOnLand = Variants.screen(scope, "world/shadow_on_land.frag");
        joints = GpuBuffer.of(scope, new float[4]);
        int side = ActorShadows.TILES_ACROSS * ActorShadows.TILE_TEXELS;
        shadowMap = new Texture(scope, Format.DEPTH, side, side, Sampling.CLAMPED).withDepthCompare();
        shadowTarget = new Target(scope, shadowMap);
        Texture floor = new Texture(scope, Format.RGBA16F, 1, 1, Sampling.CLAMPED);
        floor.upload(new float[] {(float) Ground.FLOOR_M, 0, 0, 0});
        Tiling anywhere = Tiling.square(Vec2.ZERO, 1000);
        openSea = new Seabed(floor, anywhere, floor, anywhere);
        models = new GlCache<>(scope, SPARE_MODELS);
    }

    GpuModel model(ModelId id) {
        return models.get(id, scope -> new GpuModel(scope, id.build()));
    }
}
