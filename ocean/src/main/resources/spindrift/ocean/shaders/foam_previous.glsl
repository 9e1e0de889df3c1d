// Reads the previous tick's foam, advected back along the water's drift by whole texels.

const int FOAM_TEXELS = 512;

uniform sampler2D earlier;
uniform ivec2 shift;

vec3 previousFoam() {
    return texelFetch(earlier, (ivec2(gl_FragCoord.xy) - shift) & (FOAM_TEXELS - 1), 0).rgb;
}

vec3 previousFoamAt(vec2 uv) {
    return textureLod(earlier, uv - vec2(shift) / float(FOAM_TEXELS), 0.0).rgb;
}
