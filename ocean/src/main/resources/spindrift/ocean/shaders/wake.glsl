// What all the wakes in the picture do to one pixel of sea. WakeRenderer.java gathers them.
#include "ocean/foam.glsl"

// What the bubbles that a screw drives deep add to the water's colour.
const vec3 AERATED_COLOUR = vec3(0.022, 0.1, 0.105);

uniform sampler2D wakeWaves;
uniform sampler2D wakeFoam;

struct Wake {
    vec2 slope;
    // How far its waves squeeze the water together, which they do most at crests.
    float compression;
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
    wake.compression = waves.z;
    // The steepest crests spill a little.
    float spilling = smoothstep(0.3, 0.75, waves.z);
    wake.ages = max(amounts, spilling * vec3(0.55, 0.5, 0.0));
    wake.slick = smoothstep(0.0, 0.5, amounts.z);
    wake.colour = AERATED_COLOUR * amounts.z * (0.08 + 0.8 * amounts.y + 0.6 * amounts.x) * (0.55 + 0.9 * laces.broad.y);
    return wake;
}

// The share of each cascade's slope that is left. Short waves die in a slick, and crowd on to the wake's crests.
vec3 wakeShares(Wake wake) {
    return (1.0 - wake.slick * vec3(0.0, 0.3, 0.6)) * (1.0 + clamp(wake.compression, -0.3, 0.3) * vec3(0.0, 1.0, 2.0));
}

// Far off, the lace has no peaks left for old foam to stand on, and a trail would end too soon.
float trailOpacity(Wake wake, SeaPixel pixel, Laces laces) {
    return 0.3 * wake.ages.y * smoothstep(-3.0, 0.0, pixel.level) * saturate(2.4 * laces.web - 0.5);
}

// The light from below, which was `below` without the wake. Crests are thin, and pass more of it.
vec3 wakeUpwelling(Wake wake, vec3 below, vec3 daylight) {
    float thinning = clamp(wake.compression * (wake.compression > 0.0 ? 1.8 : 1.1), -0.3, 0.7);
    return below * (1.0 + thinning) + (wake.colour + 0.6 * crestColour * square(max(thinning, 0.0))) * daylight;
}
