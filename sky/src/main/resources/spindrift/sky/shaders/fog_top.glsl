// The top of a fog bank at night, shaded as a surface of billows. Night's light is too even to shape a marched volume.
#include "engine/lighting.glsl"
#include "sky/fog.glsl"
#include "sky/noise.glsl"

const float BILLOW_TEXELS = 512.0;

uniform mat3x2 billowTiling;

// Returns the billows' noise, filtered over a width in metres.
vec4 billowsAt(vec2 position, float scale, float width) {
    return flatNoise(scale * tiled(billowTiling, position),
        max(log2(scale * width * length(billowTiling[0]) * BILLOW_TEXELS), 0.5));
}

// Returns the top's height as a multiple of the bank's: broad swells, with billows on them.
float broadTopHeight(vec2 position, float width) {
    const float SCALE = 0.42, SWELL_HEIGHT = 0.2, BILLOW_HEIGHT = 0.24, MEAN = 1.15;
    vec4 billows = billowsAt(position, SCALE, width);
    return MEAN + SWELL_HEIGHT * billows.x + BILLOW_HEIGHT * billows.w;
}

// Returns the same with smaller billows.
float topHeight(vec2 position, float width) {
    const float FINE_SCALE = 2.0, BILLOW_HEIGHT = 0.04, WISP_HEIGHT = 0.05;
    vec4 billows = billowsAt(position, FINE_SCALE, width);
    return broadTopHeight(position, width) + BILLOW_HEIGHT * billows.w + WISP_HEIGHT * billows.z;
}

// Returns the fraction of a light that passes the billows around a point on the top.
float topVisibility(vec2 position, float height, vec3 towards, float width) {
    const int TAPS = 4;
    const float FIRST_RANGE = 20.0, PENUMBRA = 0.16; // The range doubles at each tap. The penumbra is a slope.
    const float LEAST = 0.12; // Light diffuses through a billow.
    float visibility = 1.0;
    for (int tap = 0; tap < TAPS; tap++) {
        float range = FIRST_RANGE * exp2(float(tap));
        float above = height - broadTopHeight(position + range * towards.xz, max(width, 0.2 * range));
        visibility = min(visibility, smoothstep(-PENUMBRA, PENUMBRA, fogHeight * above / range + towards.y));
    }
    return mix(LEAST, 1.0, visibility);
}

// Returns the radiance of the top at an eye-relative position.
vec3 fogTopRadiance(vec3 position, vec4 detail) {
    const float ALBEDO = 0.3, SLOPE_SCALE = 0.8, LIGHT_WRAP = 0.35;
    const vec3 HOLLOW_TINT = vec3(0.55, 0.8, 1.3), TOP_TINT = vec3(1.15, 1.25, 1.45);
    const float SLOPE_STEP = 1.5; // In metres.
    const vec2 HOLLOW_HEIGHTS = vec2(0.5, 1.8); // The sky's visibility rises over these.
    const float FORWARD_GAIN = 0.12, FORWARD_ANISOTROPY = 0.6, HORIZON_GAIN = 0.35;
    vec3 ray = normalize(position);
    float width = max(length(position) * pixelAngle * inversesqrt(abs(ray.y) + 0.01), SLOPE_STEP);
    float height = topHeight(position.xz, width);
    vec2 slope = SLOPE_SCALE * fogHeight / width
        * (vec2(topHeight(position.xz + vec2(width, 0.0), width), topHeight(position.xz + vec2(0.0, width), width)) - height);
    vec3 normal = normalize(vec3(-slope.x, 1.0, -slope.y) + vec3(0.1, 0.14, 0.1) * detail.xwy);
    float open = smoothstep(HOLLOW_HEIGHTS.x, HOLLOW_HEIGHTS.y, height + 0.06 * detail.z);
    Receiver receiver = solidReceiver(position, height * fogHeight, normal, open,
        topVisibility(position.xz, height, sunDirection, width));
    receiver.underFog = false;
    receiver.rimShadows = vec2(topVisibility(position.xz, height, RIM_DIRECTIONS[0], width),
        topVisibility(position.xz, height, RIM_DIRECTIONS[1], width));
    Light light = evaluateLights(receiver);
    float wrapped = saturate((dot(normal, sunDirection) + LIGHT_WRAP) / (1.0 + LIGHT_WRAP));
    float forwards = FORWARD_GAIN * phase(dot(ray, sunDirection), FORWARD_ANISOTROPY) * open;
    // Fog scatters forwards, so it takes the colour of the sky beyond it.
    vec3 horizon = HORIZON_GAIN * hazeColour(normalize(vec3(ray.x, 0.03 + 0.25 * square(ray.y), ray.z))) * open
        * saturate(0.35 + 1.6 * dot(normal.xz, ray.xz) + 0.6 * exp(12.0 * ray.y));
    return ALBEDO * mix(HOLLOW_TINT, TOP_TINT, open) * (light.ambient + light.local + light.sun * (0.5 * wrapped + forwards) / PI) + horizon;
}
