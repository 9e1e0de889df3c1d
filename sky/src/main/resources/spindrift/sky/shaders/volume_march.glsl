// Accumulates a volume layer along a ray, from near to far.
#include "sky/volume_bands.glsl"

layout(location = 0) in vec2 screenUv;
layout(location = 0) out vec4 layerLight;
layout(location = 1) out vec4 layerRanges;

struct March {
    vec4 light;
    float depth;
    vec4 moments;
};

const March EMPTY_MARCH = March(vec4(0.0), 0.0, vec4(0.0));

// Adds a segment of some optical depth that lies between two ranges.
void addSegment(inout March march, vec3 radiance, float depth, float from, float to) {
    vec4 before = bandsOf(march.depth);
    vec4 gained = bandsOf(march.depth + depth) - before;
    vec4 within = (BAND_STARTS + before + 0.5 * gained - march.depth) / (depth + 1e-9);
    march.moments += gained * mix(vec4(from), vec4(to), clamp(within, 0.0, 1.0));
    march.light += vec4(radiance, 1.0) * exp(-march.depth) * (1.0 - exp(-depth));
    march.depth += depth;
}

// Writes the outputs. `clearLight` is the colour of nearly empty pixels, which filtering blends with their neighbours.
void writeLayer(March march, float end, vec3 clearLight) {
    const float EPSILON = 1e-3;
    vec4 filled = bandsOf(march.depth);
    vec4 ranges;
    float next = end;
    for (int band = 0; band < 4; band++) {
        ranges[band] = (march.moments[band] + EPSILON * next) / (filled[band] + EPSILON);
        next = min(1.5 * ranges[band], end);
    }
    layerLight = vec4((march.light.rgb + 0.1 * EPSILON * clearLight) / (march.light.a + 0.1 * EPSILON), dot(filled, vec4(1.0)));
    layerRanges = ranges / RANGE_UNIT;
}
