package spindrift.terrain.render;

import spindrift.core.cache.BakeCache;
import spindrift.engine.gl.GlCache;
import spindrift.engine.gl.GlScope;
import spindrift.engine.gl.Texture;
import spindrift.engine.gl.Uniforms;
import spindrift.engine.render.PerView;
import spindrift.terrain.cook.IslandCooker;
import spindrift.terrain.ground.GroundTextures;
import spindrift.terrain.island.IslandSpec;

/** The land's textures, targets and islands on one device. */
final class LandResources {
    final Uniforms textures;
    final SeabedMaps seabed;
    final StreamRenderer streams;
    final PropRenderer props;
    final IslandCooker cooker;
    final GlCache<IslandSpec, LoadedIsland> islands;
    final GlCache<IslandSpec, FarLod> farLods;
    final PerView<LandBuffers> buffers = new PerView<>(LandBuffers::create);

    LandResources(GlScope scope, BakeCache bakes, IslandCooker cook) {
        Texture stone = Texture.pattern(
                scope, GroundTextures.STONE_SIDE, bakes.get(GroundTextures.STONE_NAME, GroundTextures::stone));
        Texture sand =
                Texture.pattern(scope, GroundTextures.SIDE, bakes.get(GroundTextures.SAND_NAME, GroundTextures::sand));
        Texture noise = Texture.pattern(
                scope, GroundTextures.SIDE, bakes.get(GroundTextures.NOISE_NAME, GroundTextures::noise));
        textures = program -> program.set("stone", stone).set("sand", sand).set("groundNoise", noise);
        streams = new StreamRenderer(scope);
        seabed = new SeabedMaps(scope);
        props = new PropRenderer(scope, PropRenderer.TILE_TEXELS);
        cooker = cook;
        islands = new GlCache<>(scope, 1);
        farLods = new GlCache<>(scope, 24);
    }
}
