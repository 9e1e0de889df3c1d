// Lights a cloud's vertices, and projects them into its tile of the atlas.
// variants: SKY_MAP SHELF NO_FLASH
#include "engine/haze.glsl"
#include "engine/side_lights.glsl"
#include "sky/cloud_light.glsl"
#include "sky/cloud_transform.glsl"

const float SUN_GAIN = 0.46;
const float SHELF_SUN_GAIN = 0.008;
const vec3 STORM_TINT = vec3(0.44, 0.62, 0.95); // Skylight deep in a storm is dimmer and cooler.
const vec3 NIGHT_STORM_TINT = vec3(0.85, 1.6, 3.0); // At night it is raised, or the storm would be black.
const vec2 STORM_LOW_SHADOW = vec2(750.0, 1900.0); // Sunlight returns to a storm over these two ranges of height.
const vec2 STORM_HIGH_SHADOW = vec2(2000.0, 4500.0);
const vec2 STORM_SUN_SHARES = vec2(0.38, 0.3); // The fraction that returns over each.

// The tile's corner in the image, and its size.
uniform vec4 tile;
uniform vec2 imageTexels;
uniform vec3 slotShares;
// The sunlight that other clouds let through to its base (x) and its top (y), and its height (z).
uniform vec3 cloudVisibility;

// CloudShape.java and CloudBaker.java describe these. bakedAmbient holds the root of the sky's visibility, the sea's
// visibility, the height above the base, and the local density.
layout(location = 0) in vec3 point;
layout(location = 1) in vec4 normalAndSoftness;
layout(location = 2) in vec4 bakedAmbient;
layout(location = 3) in mat3x4 slots;

// Radiance and softness.
layout(location = 0) out vec4 light;
// Range, how squarely the surface faces the eye, and the sunlight that reaches a rim here.
layout(location = 1) out vec3 optics;
// The point in the shape's space, and the fraction of its light that is its own and not the haze's.
layout(location = 2) out vec4 surface;

// Sums the baked orders of scattering. Single scattering is strongly forward, and each further order is more isotropic.
float scatteredSun(vec4 baked, float cosine, float openSky) {
    const float ONCE_GAIN = 0.6, FEW_GAIN = 0.45, MANY_GAIN = 0.18, FILL_GAIN = 0.07;
    const float BROAD_ANISOTROPY = 0.5, NARROW_ANISOTROPY = 0.8, FEW_ANISOTROPY = 0.55;
    const float MANY_LOSS = 0.55; // A low sun or a storm loses this much of the high orders, which deepens the shadows.
    // Each phase function is an isotropic term and its forward lobes.
    float oncePhase = 0.8 + 0.2 * phase(cosine, BROAD_ANISOTROPY) + 0.35 * phase(cosine, NARROW_ANISOTROPY);
    float fewPhase = 0.75 + 0.25 * phase(cosine, FEW_ANISOTROPY);
    float once = ONCE_GAIN * baked.x * oncePhase;
    float few = FEW_GAIN * square(baked.y) * fewPhase;
    float fillOpenness = 0.4 + 1.5 * openSky;
    float many = MANY_GAIN * square(baked.z) + FILL_GAIN * baked.z * fillOpenness;
    return once + few + many * (1.0 - MANY_LOSS * max(lowSun, cloudStorminess));
}

// Returns the fraction of sunlight that reaches a cloud's surface, past its neighbours.
float sunReaching(vec3 position, float height) {
    // Bases lie in their neighbours' shadow, except when the sun is low enough to get under them.
    const float BASE_BY_DAY = 0.24, BASE_IN_LOW_SUN = 0.7;
    float towardsTop = smoothstep(0.1, 0.9, (position.y - cloudBase.y) / cloudVisibility.z);
    float reached = mix(mix(BASE_BY_DAY, BASE_IN_LOW_SUN, lowSun), 1.0, bakedAmbient.z)
        * mix(cloudVisibility.x, cloudVisibility.y, towardsTop);
    // A storm's base lies in its own shadow.
    return reached * mix(1.0, STORM_SUN_SHARES.x * smoothstep(STORM_LOW_SHADOW.x, STORM_LOW_SHADOW.y, height)
        + STORM_SUN_SHARES.y * smoothstep(STORM_HIGH_SHADOW.x, STORM_HIGH_SHADOW.y, height), cloudStorminess);
}

// Returns extra shading for a sun behind the eye. No shadow shows then, so shape comes only from dimmer flanks and
// folds.
float frontLitShading(vec3 normal, vec3 ray) {
    const vec2 FRONT_LIT_COSINES = vec2(-0.5, 0.7); // Of the angle between the sun and the eye, seen from the cloud.
    const float GAIN_FROM_ABOVE = 0.6; // From above nearly all is sunlit, and would burn out.
    const vec2 FROM_ABOVE_SINES = vec2(-0.25, 0.1); // That gain returns to 1 as the ray rises through these.
    const float NIGHT_GAIN = 0.15, SIDE_GAIN = 1.5; // At night, the side lights replace most of such a light.
    float flank = 0.35 + 0.65 * saturate(dot(normal, sunDirection));
    float fold = 0.6 + 0.6 * bakedAmbient.x;
    float frontLit = smoothstep(FRONT_LIT_COSINES.x, FRONT_LIT_COSINES.y, -dot(ray, sunDirection));
    float shaped = mix(1.0, flank * fold, frontLit * (1.0 - 0.5 * normalAndSoftness.w));
    float fromSide = NIGHT_GAIN + SIDE_GAIN * square(sideIncidence(ray, normal, vec4(1.0)));
    shaped *= mix(1.0, fromSide, frontLit * darkness * (1.0 - lowSun));
    return shaped * mix(GAIN_FROM_ABOVE, 1.0, smoothstep(FROM_ABOVE_SINES.x, FROM_ABOVE_SINES.y, ray.y));
}

vec3 diffuseLight(Light arriving, float openSky) {
    const float MIN_SKY = 0.11; // The skylight that diffuses to a point that sees no sky.
    const float BELOW_GAIN = 0.1, BELOW_STORM_LOSS = 0.05, BELOW_TINTING = 0.7; // For the light on a base.
    const vec3 BELOW_TINT = vec3(0.8, 0.95, 1.3);
    vec3 stormTint = mix(STORM_TINT, NIGHT_STORM_TINT, darkness);
    vec3 fromSky = mix(arriving.sky, luminance(arriving.sky) * stormTint, cloudStorminess) * (openSky + MIN_SKY);
    vec3 fromBelow = mix(arriving.horizon, arriving.horizon.g * BELOW_TINT, BELOW_TINTING);
    return fromSky + (BELOW_GAIN - BELOW_STORM_LOSS * cloudStorminess) * fromBelow * bakedAmbient.y;
}

Receiver cloudReceiver(vec3 position, float height) {
    const float FAIR_LOCAL_GAIN = 0.22, STORM_LOCAL_GAIN = 0.03;
    const float FAIR_GLOW_RANGE = 2500.0, STORM_GLOW_RANGE = 600.0; // How far a bolt's light spreads through the cloud.
    float seaInView = 0.3 + bakedAmbient.y;
    float localGain = mix(FAIR_LOCAL_GAIN, STORM_LOCAL_GAIN, cloudStorminess) * seaInView;
    Receiver receiver = mediumReceiver(position, height, localGain);
    receiver.boltFalloff = vec2(1500.0, 5000.0);
    receiver.cloudRange = mix(FAIR_GLOW_RANGE, STORM_GLOW_RANGE, cloudStorminess);
    receiver.cloudDepth = square(bakedAmbient.w);
    return receiver;
}

void main() {
    vec3 position = placeVertex(point, normalAndSoftness.w);
    float range = length(position);
    vec3 ray = position / range;
    float height = heightOf(position);
    vec4 baked = slots * slotShares;
    float openSky = square(bakedAmbient.x);
    vec3 normal = rotated(2.0 * normalAndSoftness.xyz - 1.0);
    float cosine = dot(ray, sunDirection);
    float reached = sunReaching(position, height);
    Light arriving = evaluateLights(cloudReceiver(position, height));

#ifdef SHELF
    // A shelf cloud lies under its towers. Only its rim sees the sky, and catches a little sun.
    const float SHELF_ASPECT = 0.46; // Its depth over its length.
    const float RIM_START = 0.35; // As a fraction of its radius.
    const float CENTRE_SKY_SHARE = 0.4, CENTRE_GAIN = 1.5, RIM_GAIN = 0.72;
    const float LIGHT_WRAP = 0.1;
    float rim = smoothstep(RIM_START, 1.0, length(point.xz / vec2(1.0, SHELF_ASPECT)) / cloudSize.z);
    vec3 radiance = diffuseLight(arriving, openSky * mix(CENTRE_SKY_SHARE, 1.0, rim)) * mix(CENTRE_GAIN, RIM_GAIN, rim)
        + SHELF_SUN_GAIN * rim * openSky * saturate(dot(normal, sunDirection) + LIGHT_WRAP) * arriving.sun;
#else
    vec3 radiance = diffuseLight(arriving, openSky)
        + SUN_GAIN * reached * frontLitShading(normal, ray) * scatteredSun(baked, cosine, openSky) * arriving.sun;
#endif
    radiance += arriving.local;

    // The air in front of a backlit cloud or a storm lies in its shadow, and adds less haze. Other air is thickened,
    // for depth. Half of the haze's tint is removed, and all of it at night.
    const vec2 BACKLIT_RANGES = vec2(6000.0, 30000.0), STORM_RANGES = vec2(10000.0, 70000.0); // Where that shadow fades.
    const vec2 BACKLIT_COSINES = vec2(0.3, 0.95); // Of the angle between the ray and the sun.
    const float STORM_SHADOW_GAIN = 1.35;
    const float LIT_HAZE = 1.3, SHADED_HAZE = 0.6; // Factors on the range.
    float backlit = lowSun * smoothstep(BACKLIT_COSINES.x, BACKLIT_COSINES.y, cosine)
        * fadeOut(BACKLIT_RANGES.x, BACKLIT_RANGES.y, range);
    float shaded = max(backlit,
        STORM_SHADOW_GAIN * square(cloudStorminess) * fadeOut(STORM_RANGES.x, STORM_RANGES.y, range));
    vec3 transmittance = hazeTransmittance(mix(LIT_HAZE, SHADED_HAZE, shaded) * range, height);
    transmittance = mix(transmittance, transmittance.ggg, 0.5 + 0.5 * darkness);
    light = vec4(mix(hazeColour(ray), radiance, transmittance), normalAndSoftness.w);
    optics = vec3(range, abs(dot(normal, ray)), reached * transmittance.g * baked.w);
    surface = vec4(point, luminance(radiance * transmittance) / (luminance(light.rgb) + 1e-9));

    vec4 clip = toClip(position);
    vec2 texel = 0.5 * (clip.xy + clip.w) * imageTexels - tile.xy * clip.w;
    gl_Position = vec4(2.0 * texel / tile.zw - clip.w, clip.zw);
}
