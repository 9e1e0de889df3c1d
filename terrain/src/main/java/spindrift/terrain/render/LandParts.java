package spindrift.terrain.render;

import spindrift.engine.cache.BakeCache;
import spindrift.engine.gl.GlScope;
import spindrift.engine.gl.Texture;
import spindrift.engine.gl.Uniforms;
import spindrift.engine.gl.Variants;
import spindrift.terrain.cook.Cook;
import spindrift.terrain.ground.GroundTextures;

/** The land's programs, textures and islands on one device. */
final class LandParts {
    final Uniforms textures;
    final Variants surface;
    final Variants shadow;
    final Variants mirror;
    final Variants classify;
    final Variants light;
    final Variants layNormals;
    final SeabedMaps seabed;
    final StreamPainter streams;
    final PropRenderer props;
    final Larder<LoadedIsland> islands;
    final Larder<Stamp> stamps;

    LandParts(GlScope scope, BakeCache bakes, Cook cook) {
        Texture stone = Texture.pattern(
                scope, GroundTextures.STONE_SIDE, bakes.get(GroundTextures.STONE_NAME, GroundTextures::stone));
        Texture sand =
                Texture.pattern(scope, GroundTextures.SIDE, bakes.get(GroundTextures.SAND_NAME, GroundTextures::sand));
        Texture noise = Texture.pattern(
                scope, GroundTextures.SIDE, bakes.get(GroundTextures.NOISE_NAME, GroundTextures::noise));
        textures = program -> program.set("stone", stone).set("sand", sand).set("groundNoise", noise);
        surface = new Variants(scope, "terrain/land.vert", "terrain/land.frag");
        shadow = new Variants(scope, "terrain/land_shadow.vert");
        mirror = new Variants(scope, "terrain/land.vert", "terrain/mirror.frag");
        classify = Variants.screen(scope, "terrain/classify.frag");
        light = new Variants(scope, "terrain/material.vert", "terrain/light.frag");
        layNormals = Variants.screen(scope, "terrain/lay_normals.frag");
        streams = new StreamPainter(scope);
        seabed = new SeabedMaps(scope);
        props = new PropRenderer(scope, PropRenderer.TILE_TEXELS);
        islands = new Larder<>(1, spec -> new LoadedIsland(cook.island(spec), this), LoadedIsland::close);
        stamps = new Larder<>(24, Stamp::new, Stamp::close);
        scope.onClose(islands::clear);
        scope.onClose(stamps::clear);
    }
}
