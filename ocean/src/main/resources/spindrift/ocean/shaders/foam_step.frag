// One tick of the foam's three ages, each of which decays unless its source is greater.
// They reach exactly 0 within 16, 80 and 102 ticks, which FoamTick.MEMORY must cover.
#include "engine/common.glsl"
#include "ocean/foam_previous.glsl"

const vec3 KEPT = vec3(0.88, 0.978, 0.995);
const vec3 LOST = vec3(0.02, 0.0045, 0.0075);
const float LEVELS = 1023.0;

uniform sampler2D sources;
// The part of the water's drift that whole texels leave over.
uniform vec2 remainder;

layout(location = 0) in vec2 screenUv;
layout(location = 0) out vec4 ages;

void main() {
    vec3 source = textureLod(sources, screenUv + remainder, 0.0).rgb;
    float birth = saturate(source.x);
    source.x = birth * (2.0 - birth);
    // Rounding down can only shorten the memory.
    ages = vec4(floor(clamp(max(earlierHere() * KEPT - LOST, source), 0.0, 1.0) * LEVELS) / LEVELS, 0.0);
}
