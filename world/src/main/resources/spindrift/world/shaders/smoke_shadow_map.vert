// One puff of smoke in its emitter's shadow map, as the sun sees it.
#include "engine/common.glsl"

// For each puff: its place in the map's clip space and its optical depth, and then its half-sizes there.
uniform samplerBuffer puffs;

layout(location = 0) out vec2 within;
// Its depth towards the sun, its half-size in that direction, and its optical depth.
layout(location = 1) flat out vec3 puff;

void main() {
    vec4 place = texelFetch(puffs, 2 * (gl_VertexID / 6));
    vec3 size = texelFetch(puffs, 2 * (gl_VertexID / 6) + 1).xyz;
    within = 2.0 * quadCorner(gl_VertexID % 6) - 1.0;
    puff = vec3(place.z, size.z, place.w);
    gl_Position = vec4(place.xy + within * size.xy, 0.5, 1.0);
}
