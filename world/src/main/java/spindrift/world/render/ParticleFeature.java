package spindrift.world.render;

import java.util.List;
import java.util.function.Supplier;
import spindrift.core.cache.BakeCache;
import spindrift.engine.draw.LocalLight;
import spindrift.engine.gl.Format;
import spindrift.engine.gl.GlCache;
import spindrift.engine.gl.GlScope;
import spindrift.engine.gl.LazyTarget;
import spindrift.engine.gl.Mesh;
import spindrift.engine.gl.Target;
import spindrift.engine.gl.TexelBuffer;
import spindrift.engine.particle.Emitter;
import spindrift.engine.render.ParticleTextures;
import spindrift.engine.render.PerView;
import spindrift.engine.render.PreparedFeature;
import spindrift.engine.render.RenderFeature;
import spindrift.terrain.render.PreparedLand;
import spindrift.world.state.SceneSnapshot;

/** The render feature of particle emitters. */
final class ParticleFeature implements RenderFeature<SceneSnapshot> {
    private static final int FEWEST_QUADS = 4096;

    final Supplier<PreparedLand> land;
    final ParticleTextures textures;
    final TexelBuffer sprites;
    final TexelBuffer shadowPuffs;
    final LazyTarget shadowMap;
    final Mesh shadowBox;
    final PerView<ParticleTarget> targets = new PerView<>(ParticleTarget::new);
    private final GlCache<Integer, Mesh> quads;

    ParticleFeature(GlScope scope, BakeCache bakes, Supplier<PreparedLand> land) {
        this.land = land;
        textures = new ParticleTextures(scope, bakes);
        sprites = new TexelBuffer(scope, Format.RGBA32F);
        shadowPuffs = new TexelBuffer(scope, Format.RGBA32F);
        shadowMap = new LazyTarget(
                scope, own -> Target.of(own, SmokeShadow.MAP_TEXELS, SmokeShadow.MAP_TEXELS, Format.RGBA16F));
        shadowBox = Mesh.box(scope);
        quads = new GlCache<>(scope, 0);
    }

    @Override
    public PreparedFeature prepare(SceneSnapshot snapshot) {
        List<Emitter> emitters = snapshot.drawList().itemsOf(Emitter.class);
        return emitters.isEmpty()
                ? PreparedFeature.EMPTY
                : new PreparedParticles(this, emitters, snapshot.drawList().itemsOf(LocalLight.class));
    }

    /** Returns a mesh of at least a number of quads. */
    Mesh quads(int count) {
        int rounded = Math.max(2 * Integer.highestOneBit(count), FEWEST_QUADS);
        return quads.get(rounded, scope -> Mesh.quads(scope, rounded));
    }
}
