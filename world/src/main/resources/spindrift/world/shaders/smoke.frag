// Draws a puff of smoke: a ball eroded by noise, shaded by how much more of it lies towards the sun.
#include "engine/common.glsl"

const float SPAN = 0.2; // The fraction of the pattern that a puff's radius spans.
const float SUN_STEP = 0.16; // In radii.
const float OPTICAL_DEPTH = 2.2;
const float DENSITY_NOISE = 1.3, EDGE_EROSION = 0.45, OPACITY_NOISE = 1.2;
const float SWIRL_WARP = 0.07; // In pattern widths.
const float SWIRL_SPEED = 0.1, DRIFT_SPEED = 0.08; // In pattern widths per unit of age.
const float MEAN_LIT = 0.58, FRONT_LIT_GAIN = 0.35, RELIEF_GAIN = 2.0;

uniform sampler2D billows;
uniform sampler2D surface;
uniform vec3 centre;
uniform vec3 puff;

layout(location = 0) in vec2 within;
layout(location = 1) flat in vec3 sunlit;
layout(location = 2) flat in vec3 skylit;
layout(location = 3) flat in vec4 hazeAndOpacity;
layout(location = 4) flat in vec3 towardsSun;
layout(location = 0) out vec4 smoke;

float densityAt(vec2 place, vec2 shift) {
    float noise = 2.0 * texture(billows, SPAN * place + shift).x - 1.0;
    float ball = 1.0 - dot(place, place);
    return saturate(ball * (1.0 + DENSITY_NOISE * noise) + EDGE_EROSION * (noise - 1.0) * (1.0 - ball));
}

void main() {
    // A puff only grows, so its radius serves as the clock of its animation.
    float age = log(puff.x);
    vec2 patternOrigin = puff.z * vec2(37.0, 101.0); // Arbitrary, so that puffs differ.
    vec3 swirl = texture(billows, 0.7 * SPAN * within + patternOrigin - vec2(0.0, SWIRL_SPEED * age)).yzw - 0.5;
    vec2 shift = patternOrigin + SWIRL_WARP * swirl.xy + vec2(DRIFT_SPEED * age, 0.0);
    float density = densityAt(within, shift);
    float beyond = densityAt(within + SUN_STEP * towardsSun.xy, shift);
    float lit = saturate(MEAN_LIT + FRONT_LIT_GAIN * towardsSun.z * density
        + RELIEF_GAIN * sqrt(hazeAndOpacity.a) * (density - beyond));

    float sea = texelFetch(surface, ivec2(gl_FragCoord.xy), 0).z;
    float softFade = sea > 0.0 ? saturate((sea - length(centre)) / puff.x) : 1.0;
    float alpha = 1.0 - exp(-OPTICAL_DEPTH * hazeAndOpacity.a * softFade * density * sqrt(density)
        * (1.0 + OPACITY_NOISE * swirl.z));
    float topGain = 0.9 + 0.25 * within.y;
    smoke = alpha * vec4(sunlit * lit + skylit * topGain + hazeAndOpacity.rgb, 1.0);
}
