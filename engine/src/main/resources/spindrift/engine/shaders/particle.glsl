// The vertex stage of every particle: a sprite that faces the eye, lit at its corners. particle.frag draws it.
// variants: MIRRORED SHADED_BY_ACTORS
#include "engine/lighting.glsl"
#define SPRITE_STAGE out
#include "engine/particle_varyings.glsl"

const float PARTICLE_LOCAL_GAIN = 0.5;
const float MIN_RADIUS_PIXELS = 1.5; // A smaller sprite is drawn at this size, and fainter.
const float MIN_OPTICAL_DEPTH = 0.002; // A fainter sprite is culled.
const vec2 LENS_FADE = vec2(0.8, 2.0); // A sprite fades out at these ranges in radii, so that no edge crosses the lens.
const float LIT_SPAN = 0.6; // Light is sampled this far towards each corner.

// The pixels of the image across one pixel of the resolution that particles are filtered for.
uniform int downsample;

// One particle. ParticleSprite.java describes the fields.
struct Sprite {
    vec3 position;
    float radius;
    vec3 axis;
    float rollTurns;
    vec3 albedo;
    float opticalDepth;
    vec3 glow;
    float heat;
    float cell;
    float erosion;
    float warp;
    float flow;
    float sunTransmittance;
    float skyTransmittance;
    float random;
    float radiance;
    float flame;
    float translucency;
    float softness;
    float localTransmittance;
};

// Returns the actors' shadow over a sprite's width, so that it does not blink as it passes behind a mast.
float actorShadowAround(vec3 position, float radius) {
#ifdef SHADED_BY_ACTORS
    int tile = actorTileAt(position);
    float lit = 0.0;
    for (int tap = 0; tap < 4; tap++) {
        vec2 offset = radius * (vec2(tap, (2 * tap + 1) % 5) / vec2(3.0, 4.0) - 0.5);
        lit += actorTileVisibility(tile, position + offset.x * actorShadowRight + offset.y * actorShadowUp, 8.0);
    }
    return mix(SCATTERED_INTO_SHADOW, 1.0, 0.25 * lit);
#else
    return 1.0;
#endif
}

// Outputs the light of powder smoke. Its fine white grains scatter strongly forwards, and its shade keeps the colour of
// the sky overhead, so a low sun gives it gold edges on blue, where an even mix of the two would be tan.
void lightPowder(Sprite sprite, vec3 albedo, Light light, vec3 ray) {
    const vec2 ANISOTROPIES = vec2(0.45, 0.8), LOBE_GAINS = vec2(1.0, 0.2); // A broad lobe and a narrow one.
    const vec2 LOW_SUN_SINES = vec2(0.1, 0.45);
    const vec3 LOW_SUN_SHADE = vec3(1.3, 1.6, 1.95), HIGH_SUN_SHADE = vec3(0.88, 1.0, 1.2);
    const vec2 SUN_GAINS = vec2(2.0, 0.95); // Under a low sun and a high one.
    const float SUN_DESATURATION = 0.3, SUN_IN_SHADE = 0.015, LAMPLIT_LIMIT = 2.2;
    const vec3 FLASH_TINT = vec3(2.4, 2.1, 1.0); // With the blue of the shade, the flash alone would look pink.
    float high = smoothstep(LOW_SUN_SINES.x, LOW_SUN_SINES.y, sunDirection.y);
    float cosine = dot(ray, sunDirection);
    vec3 sun = albedo * light.sun * sprite.sunTransmittance / PI;
    sunlit = mix(SUN_GAINS.x, SUN_GAINS.y, high) * mix(sun, vec3(luminance(sun)), SUN_DESATURATION);
    powderRim = vec4(sun * dot(LOBE_GAINS, vec2(phase(cosine, ANISOTROPIES.x), phase(cosine, ANISOTROPIES.y))) * (1.0 - 0.6 * high), 1.0);
    vec3 sky = mix(light.sky, vec3(luminance(light.sky)), 0.5) * mix(LOW_SUN_SHADE, HIGH_SUN_SHADE, high);
    skylit = albedo * (sky + high * SUN_IN_SHADE * light.sun) * sprite.skyTransmittance;
    lamplit = FLASH_TINT * albedo * light.local * sprite.localTransmittance;
    lamplit /= 1.0 + luminance(lamplit) / LAMPLIT_LIMIT;
}

// Outputs the light that a point of a sprite scatters to the eye, and the haze and fog in front of it.
// Returns the factor by which fog thins the sprite.
float lightSprite(Sprite sprite, bool powder, vec3 point, vec3 ray, float range, float landShadow) {
    const float ANISOTROPY = 0.55;
    const float DIFFUSE_GAIN = 0.7;
    const vec2 FORWARD_GAINS = vec2(0.25, 0.5); // From an opaque sprite to a translucent one.
    const float FOG_GAIN = 1.7, FOG_DESATURATION = 0.6; // Fog is brighter and greyer than the sky that lights it.
    const float SKY_DESATURATION = 0.3;
    const float SUN_IN_AMBIENT = 0.02; // Sunlight that arrives by way of the sea and the clouds.
    // A fire is far brighter than the image can show. Soot and white smoke that it lights are kept under these, below it.
    const vec2 LAMPLIT_LIMITS = vec2(0.12, 2.5);
    const float TRANSLUCENT_SKY_GAIN = 0.7; // Spray also passes the light of the sky behind it.
    float height = heightOf(point);
    Receiver receiver = mediumReceiver(point, height, PARTICLE_LOCAL_GAIN);
    receiver.rimGain = SOLID_RIM_GAIN;
    receiver.landShadow = landShadow * actorShadowAround(point, sprite.radius);
    Light light = evaluateLights(receiver);

    vec3 transmittance = hazeTransmittance(range, height);
    float unfogged = exp(-nearFog * range);
    vec3 albedo = transmittance * unfogged * sprite.albedo;
    vec3 sky = mix(light.sky, vec3(luminance(light.sky)), SKY_DESATURATION);
    float forward = phase(dot(ray, sunDirection), ANISOTROPY);
    float scattering = DIFFUSE_GAIN + forward * mix(FORWARD_GAINS.x, FORWARD_GAINS.y, sprite.translucency);
    sunlit = albedo * light.sun * sprite.sunTransmittance * scattering / PI;
    skylit = albedo * (sky * (1.0 + TRANSLUCENT_SKY_GAIN * sprite.translucency) + SUN_IN_AMBIENT * light.sun) * sprite.skyTransmittance;
    lamplit = albedo * light.local * sprite.localTransmittance;
    lamplit /= 1.0 + luminance(lamplit) / mix(LAMPLIT_LIMITS.x, LAMPLIT_LIMITS.y, luminance(sprite.albedo));
    powderRim = vec4(0.0);
    if (powder) {
        lightPowder(sprite, albedo, light, ray);
    }
    vec3 fogColour = FOG_GAIN * mix(light.sky, vec3(luminance(light.sky)), FOG_DESATURATION);
    veil = vec4(mix(fogColour, hazeColour(ray) * (1.0 - transmittance), unfogged),
        sprite.radiance * luminance(transmittance) * sqrt(unfogged));
    return sqrt(unfogged);
}

// Outputs one corner of a sprite, given as a corner of the unit square.
void emitSprite(Sprite sprite, bool powder, vec2 unitCorner, float landShadow) {
    vec3 centre = sprite.position;
#ifdef MIRRORED
    const vec3 MIRROR = vec3(1.0, -1.0, 1.0);
    centre.y -= 2.0 * heightOf(centre);
#else
    const vec3 MIRROR = vec3(1.0);
#endif
    float range = max(length(centre), NEAR);
    vec3 ray = centre / range;
    vec3 level = normalize(cross(ray, viewUp) + 1e-6);
    vec3 rolled = sin(TAU * sprite.rollTurns) * level + cos(TAU * sprite.rollTurns) * cross(level, ray);
    vec3 axis = MIRROR * sprite.axis - ray * dot(MIRROR * sprite.axis, ray);
    vec3 up = normalize(axis + 0.02 * sprite.radius * rolled);
    vec3 right = cross(ray, up) * (sprite.random < 0.5 ? -1.0 : 1.0);

    float pixel = range * pixelAngle * float(downsample);
    vec2 size = vec2(sprite.radius, length(vec2(sprite.radius, length(axis))));
    vec2 drawn = max(size, MIN_RADIUS_PIXELS * pixel);
    vec2 corner = 2.0 * unitCorner - 1.0;
    vec3 offset = corner.x * drawn.x * right + corner.y * drawn.y * up;
    float unfogged = lightSprite(sprite, powder, sprite.position + LIT_SPAN * MIRROR * offset, MIRROR * ray, range, landShadow);
    float fade = unfogged * smoothstep(LENS_FADE.x, LENS_FADE.y, range / sprite.radius)
        * size.x * size.y / (drawn.x * drawn.y);

    vec3 towardsSun = (MIRROR * sunDirection) * mat3(right, up, -ray);
    within = vec3(corner, heightOf(sprite.position + MIRROR * offset));
    sunWeights = vec4(towardsSun * abs(towardsSun), sprite.translucency);
    upAndLevel = vec3(MIRROR.y * vec2(right.y, up.y),
        clamp(log2(0.5 * CELL_TEXELS * pixel / sqrt(drawn.x * drawn.y)) - 0.3, 0.0, MAX_CELL_LEVEL));
    pattern = vec4(sprite.cell, sprite.erosion, sprite.warp, sprite.flow);
    emission = vec4(log2(max(sprite.glow, 1e-3)), sprite.heat);
    body = vec4(sprite.opticalDepth, fade, sprite.random, sprite.flame);
    slice = vec2(0.0, 1.0);
    softRange = sprite.softness * sprite.radius;

    // The sprite stands at the front of the space that it fades over, so that the depth test cuts off nothing.
    gl_Position = sprite.opticalDepth * fade > MIN_OPTICAL_DEPTH
        ? toClip((centre + offset) * max(1.0 - softRange / range, 0.2)) : CULLED;
}

void emitSprite(Sprite sprite, vec2 unitCorner, float landShadow) {
    emitSprite(sprite, false, unitCorner, landShadow);
}
