// The foam's ages one tick ago, followed back along the water's drift by whole texels.

const int FOAM_TEXELS = 512;

uniform sampler2D earlier;
uniform ivec2 shift;

vec3 earlierAt(ivec2 offset) {
    return texelFetch(earlier, (ivec2(gl_FragCoord.xy) + offset - shift) & (FOAM_TEXELS - 1), 0).rgb;
}
