// Draws god rays from gaps in the cloud, and the sun's lens flare: a starburst and ghosts.
#include "engine/view.glsl"
#include "sky/glare_map.glsl"

const float RAY_GAIN = 0.14;
const float RAY_START_ANGLE = 0.06, RAY_HALVING_ANGLE = 0.22; // Rays fade in by the first, and halve at the second.
const vec2 HORIZON_SINES = vec2(-0.1, 0.02); // Rays fade in over these elevations from the horizon.
const float FULL_RAY_VISIBILITY = 0.3; // Rays are full once this fraction of the sky around the sun is visible.
const float NEIGHBOUR_TURNS = 0.045, NEIGHBOUR_SHARE = 0.85; // An unsharp mask around the sun: tap spacing and amount.
const float STARBURST_GAIN = 0.5;
const float GHOST_GAIN = 0.0035;

// Each ghost's position on the line from the image's centre to the sun, its radius in half widths, and its colour.
const vec2 GHOST_PLACES[5] = vec2[](vec2(0.55, 0.022), vec2(0.2, 0.05), vec2(-0.3, 0.03), vec2(-0.62, 0.085), vec2(-1.05, 0.15));
const vec3 GHOST_COLOURS[5] = vec3[](vec3(1.6, 1.0, 0.4), vec3(0.3, 0.8, 0.6), vec3(0.6, 1.5, 1.0), vec3(0.35, 0.5, 1.0),
    vec3(0.35, 0.2, 0.3));
const float BLADES = 7.0, BLADE_PHASE = 0.4;
const float SPIKE_WIDTH = 0.0022, SPIKE_SPREAD = 0.008; // A spike's half width at the sun, and its growth outwards.
const vec2 FLARE_EDGE = vec2(0.95, 1.25); // The flare fades as the sun leaves the image, whose edge is at 1.

uniform sampler2D shafts;
// The glare is an image of the sun and not a lit surface, so it does not use evaluateLights.
uniform vec3 sunlight;

layout(location = 0) in vec2 screenUv;
layout(location = 1) flat in vec3 visible;
layout(location = 0) out vec4 glare;

float godRays(vec3 ray) {
    vec3 local = ray * mat3(sunAxes[0], sunAxes[1], sunAxes[2]);
    float angle = atan(length(local.xy), local.z);
    vec2 uv = vec2(atan(local.y, local.x + 1e-9) / TAU, ringRow(angle));
    float here = textureLod(shafts, uv, 0.0).x;
    float around = 0.0;
    for (int i = 0; i < 4; i++) {
        around += 0.25 * textureLod(shafts, uv + vec2(NEIGHBOUR_TURNS * (float(i) - 1.5), 0.0), 0.0).x;
    }
    // The sky already has the air's even glow, so a ray is mostly what exceeds its neighbours.
    float evenGlow = 0.25 * here * (1.0 - visible.y);
    float shaft = max(here - NEIGHBOUR_SHARE * around, 0.0) * 2.0 + evenGlow;
    float horizonDip = sqrt(2.0 * max(eyeHeight, 0.0) / EARTH_RADIUS);
    float aboveHorizon = smoothstep(HORIZON_SINES.x, HORIZON_SINES.y, ray.y + horizonDip);
    return shaft * smoothstep(0.0, RAY_START_ANGLE, angle) * fadeOut(0.3 * GLARE_MAX_ANGLE, GLARE_MAX_ANGLE, angle)
        / (1.0 + square(angle / RAY_HALVING_ANGLE)) * aboveHorizon;
}

// Returns the lens flare. Positions are in half widths from the image's centre.
vec3 flare(vec2 point, vec2 sun) {
    vec2 offset = point - sun;
    float radius = length(offset) + 1e-4;
    float turn = atan(offset.y, offset.x + 1e-9);
    // An aperture of seven blades gives fourteen diffraction spikes, of uneven length.
    float offSpike = radius * sin(BLADES * turn + BLADE_PHASE) / BLADES;
    float spikeLength = 0.05 + 0.018 * sin(4.0 * turn) + 0.012 * sin(10.0 * turn);
    float spike = exp(-square(offSpike / (SPIKE_WIDTH + SPIKE_SPREAD * radius)) - radius / spikeLength);
    vec3 sum = vec3(STARBURST_GAIN * spike);
    // Each ghost is a soft disc that is brighter at its rim.
    for (int i = 0; i < 5; i++) {
        float within = distance(point, GHOST_PLACES[i].x * sun) / GHOST_PLACES[i].y;
        sum += GHOST_GAIN * GHOST_COLOURS[i] * fadeOut(0.8, 1.0, within) * (0.6 + 0.5 * square(within));
    }
    return sum;
}

void main() {
    vec4 clip = toClip(sunAxes[2]);
    vec2 sun = clip.xy / max(clip.w, 1e-3);
    float onScreen = fadeOut(FLARE_EDGE.x, FLARE_EDGE.y, max(abs(sun.x), abs(sun.y))) * step(1e-3, clip.w);
    vec2 shape = viewSize / max(viewSize.x, viewSize.y);
    vec3 light = vec3(RAY_GAIN * godRays(rayAt(screenUv)) * smoothstep(0.0, FULL_RAY_VISIBILITY, visible.y))
        + flare((2.0 * screenUv - 1.0) * shape, clamp(sun, -2.0, 2.0) * shape) * visible.x * onScreen;
    glare = vec4(sunlight * light * visible.z, 0.0);
}
