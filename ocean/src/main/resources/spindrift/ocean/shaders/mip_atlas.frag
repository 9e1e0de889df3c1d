// Copies a texture's mip levels into an atlas.
#include "ocean/mip_atlas.glsl"

uniform sampler2D source;

layout(location = 0) out vec4 copied;

void main() {
    int level = 0;
    for (int next = 1; next <= int(LAST_ATLAS_LEVEL); next++) {
        level += int(gl_FragCoord.y > firstAtlasRow(float(next), ATLAS_TEXELS / float(1 << next)) - 1.0);
    }
    int side = int(ATLAS_TEXELS) >> level;
    ivec2 texel = ivec2(gl_FragCoord.xy) - ivec2(1, firstAtlasRow(float(level), float(side)));
    copied = texelFetch(source, texel & (side - 1), level);
}
