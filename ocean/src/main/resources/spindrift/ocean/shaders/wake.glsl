// What all the wakes in the picture do to one pixel of sea. WakeRenderer.java gathers them.
#include "ocean/foam.glsl"

// What the bubbles that a screw drives deep add to the water's colour.
const vec3 AERATED_COLOUR = vec3(0.022, 0.1, 0.105);

uniform sampler2D wakeWaves;
uniform sampler2D wakeFoam;

struct Wake {
    vec2 slope;
    // Heads, wash and residue, to go with those of the whitecaps.
    vec3 ages;
    // From 0 to 1: how far turbulence has flattened the short waves.
    float slick;
    vec3 colour;
};

Wake wakeAt(Laces laces) {
    vec4 waves = texelFetch(wakeWaves, ivec2(gl_FragCoord.xy), 0);
    vec3 amounts = min(texelFetch(wakeFoam, ivec2(gl_FragCoord.xy), 0).xyz, 1.0);
    vec2 boils = 0.5 * (laces.broad.zw - 0.5) + 0.45 * (laces.fine.zy - 0.5);
    Wake wake;
    wake.slope = waves.xy + boils * max(amounts.x, 0.6 * amounts.y);
    wake.ages = amounts;
    wake.slick = smoothstep(0.0, 0.5, amounts.z);
    wake.colour = AERATED_COLOUR * amounts.z * (0.15 + amounts.y + 0.6 * amounts.x) * (0.55 + 0.9 * laces.broad.y);
    return wake;
}

// The share of each cascade's slope that a slick leaves.
vec3 slickShares(Wake wake) {
    return 1.0 - wake.slick * vec3(0.0, 0.3, 0.6);
}
