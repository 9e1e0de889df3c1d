// The fog banks, as Fog.java defines them. Set by FogMap.java.
#include "engine/common.glsl"

uniform sampler2D fogNoise;
uniform mat3x2 fogTiling;
uniform float fogThreshold;
uniform float fogEdge;
uniform float fogDensity;
uniform float fogMist;
uniform float fogHeight;

// Returns how far the noise exceeds a bank's threshold, in edge widths. Outside the map, the noise is its mean.
float fogExcess(vec2 position) {
    const vec2 MAP_EDGE = vec2(0.4, 0.49);
    vec2 uv = tiled(fogTiling, position);
    float noise = textureLod(fogNoise, uv, 0.0).r * fadeOut(MAP_EDGE.x, MAP_EDGE.y, distance(uv, vec2(0.5)));
    return (noise - fogThreshold) / fogEdge;
}

// Returns the extinction per metre at sea level.
float fogAtSea(float excess) {
    return fogDensity * mix(fogMist, 1.0, smoothstep(0.0, 1.0, excess));
}
