// Advances the foam's three ages by one tick. Each decays unless its source is greater. They reach exactly 0 within 16,
// 80 and 102 ticks, which FoamTick.MEMORY must cover.
#include "engine/common.glsl"
#include "ocean/foam_previous.glsl"

const vec3 DECAY_FACTOR = vec3(0.88, 0.978, 0.995); // Per tick, for heads, wash and residue.
const vec3 DECAY_STEP = vec3(0.02, 0.0045, 0.0075); // Subtracted after the factor.
const float LEVELS = 1023.0; // An amount is rounded to 10 bits.

uniform sampler2D sources;
// The part of the water's drift that is left after shifting by whole texels.
uniform vec2 remainder;

layout(location = 0) in vec2 screenUv;
layout(location = 0) out vec4 ages;

void main() {
    vec3 source = textureLod(sources, screenUv + remainder, 0.0).rgb;
    float birth = saturate(source.x);
    source.x = birth * (2.0 - birth);
    // Rounding down can only shorten the history.
    ages = vec4(floor(clamp(max(previousFoam() * DECAY_FACTOR - DECAY_STEP, source), 0.0, 1.0) * LEVELS) / LEVELS, 0.0);
}
