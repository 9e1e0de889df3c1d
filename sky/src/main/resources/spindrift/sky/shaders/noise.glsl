// The clouds' tiling noises, which CloudNoise.java describes. Every channel has unit variance.

const float STORED_DEVIATIONS = 6.0; // A texel's range of 0 to 1 spans this many standard deviations.

uniform sampler3D edges;
uniform sampler2D sheet;

vec4 volumeNoise(vec3 point) {
    return STORED_DEVIATIONS * (textureLod(edges, point, 0.0) - 0.5);
}

vec4 flatNoise(vec2 point, float level) {
    return STORED_DEVIATIONS * (textureLod(sheet, point, level) - 0.5);
}
