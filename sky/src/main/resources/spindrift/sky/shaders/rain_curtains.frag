// Ray-marches the rain shafts and dim air under each storm's shelf cloud.
// variants: SKY_MAP
#include "engine/lighting.glsl"
#include "sky/noise.glsl"
#include "sky/storm.glsl"
#include "sky/volume_march.glsl"

const int STEPS = 14;
// Extinction per metre in the heaviest rain, and in the drizzle and spray under the rest of the shelf.
const float DOWNPOUR_EXTINCTION = 1.5e-3;
const float DRIZZLE_EXTINCTION = 7e-5;
// Extinction per metre in the spray that a storm tears off the sea, and that spray's scale height.
const float SPRAY_EXTINCTION = 8e-4;
const float SPRAY_HEIGHT = 90.0;
const float OVERLAP = 130.0; // The rain extends this far up into the shelf.
// The noise periods of the shafts and of their streaks.
const float SHAFT_PERIOD = 9000.0;
const float STREAK_PERIOD = 1300.0, STREAK_HEIGHT_PERIOD = 7000.0;
const vec2 STREAK_FOOTPRINTS = vec2(12.0, 70.0); // Streaks would alias, and fade out as a pixel grows to these widths.
const float SHAFT_CONTRAST = 0.5, STREAK_CONTRAST = 0.55; // In the rain's density, as natural logarithms.
const vec2 STREAK_HANDOVER = vec2(500.0, 2200.0); // The ranges over which the curtain takes over from single drops.
const float NEAR_SHARE = 0.15; // The fraction of the curtain that is drawn nearer than that.
const float EVEN_RANGE = 800.0; // Steps are even through a storm much further than this, and crowd to the eye under one.
const float NEAR_SKY_GAIN = 0.7, FAR_SKY_GAIN = 0.3, HAZE_GAIN = 0.008, SUN_GAIN = 0.5, LOCAL_GAIN = 0.3;
const float NIGHT_HAZE_GAIN = 0.1; // At night, most of the light comes from the horizon.
const float ANISOTROPY = 0.6;
const float SHAFT_CORE = 0.45, DRIZZLE_CORE = 0.6; // Each fades out from this fraction of its radius.
const float CEILING_FADE = 0.7; // Both fade out from this fraction of the ceiling's height.
const float SHAFT_NOISE_LEVEL = 2.5; // A mip level, which keeps the shafts smooth.

uniform vec2 rainSlant;
uniform float rainFall;

// Returns the ranges between which a ray is over or under a storm's shelf. They are equal if it never is.
vec2 chord(Storm storm, vec3 ray) {
    vec2 start = toShelfSpace(storm, -storm.centre);
    vec2 heading = toShelfSpace(storm, ray.xz + 1e-5);
    float nearest = -dot(start, heading) / dot(heading, heading);
    vec2 closest = start + nearest * heading;
    float reach = sqrt(max(1.1 - dot(closest, closest), 0.0) / dot(heading, heading)); // The unit disc, with a margin.
    return clamp(nearest + vec2(-reach, reach), 0.0, MAX_LAYER_RANGE);
}

// Returns the rain's extinction per metre, at an offset from a shelf's centre. StormCell.java has the same falloff.
float rainAt(Storm storm, vec2 offset, float height, float footprint) {
    vec2 source = offset - rainSlant * (stormCeiling.x - height);
    vec4 shafts = flatNoise(source / SHAFT_PERIOD + storm.variation, SHAFT_NOISE_LEVEL);
    vec4 streaks = volumeNoise(vec3(source / STREAK_PERIOD, height / STREAK_HEIGHT_PERIOD + rainFall).xzy)
        * fadeOut(STREAK_FOOTPRINTS.x, STREAK_FOOTPRINTS.y, footprint);
    // Both noises perturb the shaft's radius.
    float radius = distance(source, storm.shaft.xy) / storm.shaft.z + 0.17 * shafts.y + 0.06 * streaks.y;
    float shaft = fadeOut(SHAFT_CORE, 1.0, radius);
    return DOWNPOUR_EXTINCTION * storm.rain * square(shaft)
        * exp(SHAFT_CONTRAST * shafts.x + STREAK_CONTRAST * streaks.x - 0.5);
}

Receiver curtainReceiver(vec3 position, float height) {
    Receiver receiver = mediumReceiver(position, height, LOCAL_GAIN);
    receiver.rimGain = 0.0;
    receiver.underFog = false;
    receiver.boltFalloff = vec2(700.0, 3500.0);
    return receiver;
}

void marchStorm(inout March march, Storm storm, vec3 ray, float end, vec3 haze) {
    vec2 whole = chord(storm, ray);
    float top = stormCeiling.x + stormCeiling.y + OVERLAP;
    float lift = marchEyeHeight() + earthDrop(storm.centre);
    float toTop = (top - lift) / climbOf(ray);
    vec2 below = vec2(ray.y < 0.0 ? toTop : 0.0, ray.y < 0.0 ? end : toTop);
    bool crosses = min(whole.y, below.y) > max(whole.x, below.x);
    float sunPhase = (0.5 + 0.5 * phase(dot(ray, sunDirection), ANISOTROPY)) / (4.0 * PI);
    // Steps do not depend on the ray's elevation, so that streaks hang straight.
    float evenness = whole.x / (whole.x + EVEN_RANGE);
    for (int i = 0; i < (crosses ? STEPS : 0); i++) {
        vec2 shares = vec2(i, i + 1) / float(STEPS);
        vec2 segment = mix(vec2(whole.x), vec2(whole.y), shares * mix(shares, vec2(1.0), evenness));
        float range = 0.5 * (segment.x + segment.y);
        segment = clamp(segment, below.x, below.y);
        vec3 position = ray * 0.5 * (segment.x + segment.y);
        float height = clamp(lift + position.y, 0.0, top);
        vec2 offset = ray.xz * range - storm.centre;
        vec2 place = toShelfSpace(storm, position.xz - storm.centre);
        float radius = length(place);
        float rise = height / (top - stormCeiling.y * smoothstep(-0.9, 0.3, place.y)); // The ceiling is lower in front.
        // Near the eye, rain.vert draws single drops instead.
        float extinction = rainAt(storm, offset, height, range * pixelAngle)
            * mix(NEAR_SHARE, 1.0, smoothstep(STREAK_HANDOVER.x, STREAK_HANDOVER.y, range))
            + storm.shade * fadeOut(DRIZZLE_CORE, 1.0, radius)
                * (DRIZZLE_EXTINCTION + SPRAY_EXTINCTION * (1.0 - evenness) * exp(-height / SPRAY_HEIGHT));

        Light light = evaluateLights(curtainReceiver(position, height));
        // Storms reach past the cloud shadow map, so their own shape gives the skylight.
        float heightGain = 1.25 - 0.6 * min(rise, 1.0);
        vec3 radiance = light.unshadowedSky * skyUnder(storm, radius) * mix(NEAR_SKY_GAIN, FAR_SKY_GAIN, evenness)
            * heightGain + mix(HAZE_GAIN, NIGHT_HAZE_GAIN, darkness) * haze
            + SUN_GAIN * light.sun * sunPhase + light.local;
        radiance = mix(haze, radiance, hazeTransmittance(0.5 * whole.x, height));
        float depth = extinction * fadeOut(CEILING_FADE, 1.0, rise) * (segment.y - segment.x);
        addSegment(march, radiance, depth, segment.x, segment.y);
    }
}

void main() {
    vec3 ray = rayAt(screenUv);
    float end = seaRange(ray);
    vec3 haze = hazeColour(ray);
    March march = EMPTY_MARCH;
    for (int i = 0; i < stormCount; i++) {
        marchStorm(march, storms[i], ray, end, haze);
    }
    writeLayer(march, end, FAR_SKY_GAIN * evaluateLights(daylightReceiver(vec3(0.0), eyeHeight)).unshadowedSky);
}
