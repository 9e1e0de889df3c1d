// Expands each segment of a bolt into a quad that holds its core and its halo.
#include "engine/flash.glsl"
#include "engine/haze.glsl"
#include "sky/volume_layer.glsl"

const float CORE_RADIUS = 0.9; // In metres, for the main stroke.
const float THINNEST_BRANCH = 0.45; // As a fraction of that.
const float MIN_CORE_PX = 0.6; // A thinner line would alias. It is dimmed to match.
const float HALO_CORES = 12.0; // The quad's margin, in core radii.
const float CORE_RADIANCE = 70.0;

struct Segment {
    // w is the brightness relative to the main stroke.
    vec4 from;
    // w is the flash's strength.
    vec4 to;
};

layout(std430, binding = 0) readonly buffer Segments { Segment segments[]; };

uniform sampler2D curtainLight;
uniform sampler2D curtainRanges;
uniform sampler2D fogLight;
uniform sampler2D fogRanges;
// Whether there are rain curtains (x) and fog (y).
uniform ivec2 activeLayers;

// The position along and across the segment, and its length, all in core radii.
layout(location = 0) noperspective out vec3 place;
layout(location = 1) flat out vec3 radiance;

void main() {
    Segment segment = segments[gl_VertexID / 6];
    vec2 corner = quadCorner(gl_VertexID % 6);
    vec4 from = toClip(segment.from.xyz - vec3(0.0, earthDrop(segment.from.xz), 0.0));
    vec4 to = toClip(segment.to.xyz - vec3(0.0, earthDrop(segment.to.xz), 0.0));
    vec2 start = 0.5 * viewSize * from.xy / from.w;
    vec2 run = 0.5 * viewSize * to.xy / to.w - start + 1e-4;
    vec2 along = normalize(run);

    float range = length(segment.from.xyz);
    vec2 uv = 0.5 + start / viewSize;
    vec3 ray = segment.from.xyz / range;
    float depth = (activeLayers.x > 0 ? layerOpticalDepth(curtainLight, curtainRanges, uv, ray, range) : 0.0)
        + (activeLayers.y > 0 ? layerOpticalDepth(fogLight, fogRanges, uv, ray, range) : 0.0);
    float truePx = CORE_RADIUS * mix(THINNEST_BRANCH, 1.0, segment.from.w) / (range * pixelAngle);
    float corePx = max(truePx, MIN_CORE_PX);
    place = vec3(mix(-HALO_CORES, length(run) / corePx + HALO_CORES, corner.x), HALO_CORES * (2.0 * corner.y - 1.0),
        length(run) / corePx);
    radiance = FLASH_COLOUR * CORE_RADIANCE * segment.from.w * segment.to.w * boltLimit * truePx / corePx
        * sqrt(hazeTransmittance(range, eyeHeight + segment.from.y) * exp(-depth));
    vec2 pixel = start + corePx * complexProduct(place.xy, along);
    gl_Position = min(from.w, to.w) > 1.0 ? vec4(2.0 * pixel / viewSize, from.z / from.w, 1.0) : CULLED;
}
