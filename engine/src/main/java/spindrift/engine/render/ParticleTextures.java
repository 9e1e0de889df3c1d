package spindrift.engine.render;

import com.google.common.base.Suppliers;
import java.util.function.Supplier;
import spindrift.core.cache.BakeCache;
import spindrift.engine.gl.GlScope;
import spindrift.engine.gl.Program;
import spindrift.engine.gl.Texture;
import spindrift.engine.gl.Uniforms;
import spindrift.engine.particle.texture.SpriteAtlas;

/** The textures of particle.frag. They are loaded on first use. */
public final class ParticleTextures {
    private final Supplier<Texture> atlas;
    private final Supplier<Texture> noise;

    public ParticleTextures(GlScope scope, BakeCache cache) {
        atlas = Suppliers.memoize(() -> Texture.image(
                scope, SpriteAtlas.WIDTH, SpriteAtlas.HEIGHT, cache.get(SpriteAtlas.NAME, SpriteAtlas::bake)))::get;
        noise = Suppliers.memoize(() -> Texture.pattern(
                scope, SpriteAtlas.NOISE_SIDE, cache.get(SpriteAtlas.NOISE_NAME, SpriteAtlas::bakeNoise)))::get;
    }

    /** Returns all the uniforms of particle.glsl and particle.frag, for a resolution that is lower by a factor. */
    public Uniforms uniforms(RenderContext context, int downsample) {
        return (Program program) -> program.with(context.view())
                .with(context.lighting())
                .set("spriteAtlas", atlas.get())
                .set("spriteNoise", noise.get())
                .set("sceneDepths", context.buffers().depth())
                .setInt("downsample", downsample)
                .setInt("depthStride", 1);
    }
}
