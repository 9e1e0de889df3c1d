// The clouds' tiling noises, which CloudNoise.java describes. Every channel has unit variance.

uniform sampler3D edges;
uniform sampler2D sheet;

vec4 volumeNoise(vec3 point) {
    return 6.0 * (textureLod(edges, point, 0.0) - 0.5);
}

vec4 flatNoise(vec2 point, float level) {
    return 6.0 * (textureLod(sheet, point, level) - 0.5);
}
