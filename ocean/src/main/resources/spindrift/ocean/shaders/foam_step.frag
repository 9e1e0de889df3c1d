// One tick of the foam's three ages: heads feed the wash, and the wash feeds the residue.
// They reach exactly 0 after 16, 80 and 102 ticks, which FoamTick.MEMORY must cover.
// An age may read its neighbours only in a younger age, or that bound would not hold.
#include "engine/common.glsl"
#include "ocean/foam_earlier.glsl"

const vec3 KEPT = vec3(0.88, 0.978, 0.995);
const vec3 LOST = vec3(0.02, 0.0045, 0.0075);
const float BIRTH_RAMP = 0.9;
const float RESIDUE_GAIN = 1.8;
// In texels, downwind and across.
const vec2 SMEAR[5] = vec2[](vec2(-9.0, 0.0), vec2(-5.5, 1.0), vec2(-3.0, -1.0), vec2(1.5, 1.8), vec2(4.0, -1.2));

uniform sampler2D births;
uniform vec2 remainder;
uniform vec2 heading;

layout(location = 0) in vec2 screenUv;
layout(location = 0) out vec4 ages;

void main() {
    vec3 own = earlierAt(ivec2(0));
    // The cascade's texels hold the water at their corners.
    float birth = saturate(textureLod(births, screenUv + remainder + 1.0 / float(FOAM_TEXELS), 0.0).r / BIRTH_RAMP);
    float around = earlierAt(ivec2(1, 0)).x + earlierAt(ivec2(-1, 0)).x + earlierAt(ivec2(0, 1)).x + earlierAt(ivec2(0, -1)).x;
    float smeared = own.y;
    for (int i = 0; i < SMEAR.length(); i++) {
        smeared += earlierAt(ivec2(floor(complexProduct(SMEAR[i], heading) + 0.5))).y;
    }
    vec3 source = vec3(birth * (2.0 - birth), 0.4 * own.x + 0.15 * around, RESIDUE_GAIN * smeared / float(SMEAR.length() + 1));
    ages = vec4(clamp(max(own * KEPT - LOST, source), 0.0, 1.0), 0.0);
}
