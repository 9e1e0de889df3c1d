package spindrift.ocean.render;

import spindrift.engine.gl.Format;
import spindrift.engine.gl.GlScope;
import spindrift.engine.gl.Target;
import spindrift.engine.gl.Texture;
import spindrift.engine.gl.Variants;
import spindrift.ocean.spectrum.Cascade;

/**
 * A tiling texture's mipmap levels, stacked in one plain texture, as mip_atlas.glsl reads them. In llvmpipe a look-up
 * that chooses among a texture's own levels costs half as much again as one that does not.
 */
final class MipAtlas {
    private static final Variants COPY = Variants.screen("ocean/mip_atlas.frag");

    /** The levels from 256 texels down to 2. Each has a border of one texel. */
    private static final int LEVELS = 8;

    private final Target target;

    MipAtlas(GlScope scope) {
        target = Target.of(scope, Cascade.TEXELS + 2, 2 * Cascade.TEXELS - 2 + 2 * LEVELS, Format.RGBA16F);
    }

    void copy(Texture mipmapped) {
        target.fill(COPY.get().set("source", mipmapped));
    }

    Texture texture() {
        return target.texture();
    }
}
