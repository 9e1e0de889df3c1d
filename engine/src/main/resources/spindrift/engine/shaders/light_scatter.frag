// Integrates the light that the air scatters from one lamp towards the eye, up to a texel's nearest and furthest
// surface. Steps are equal angles as the lamp sees them (Kulla and Fajardo, 2012).
// variants: SPOT SHADOWED
#include "engine/punctual_shadow.glsl"
#include "engine/view.glsl"

#if defined(SHADOWED)
const int STEPS = 24;
#elif defined(SPOT)
const int STEPS = 10;
#else
const int STEPS = 5;
#endif
const float FORWARD_ANISOTROPY = 0.65, FORWARD_SHARE = 0.35;
const float WISP_CONTRAST = 0.4;

uniform sampler2D depthBounds;
// Scales a texel's coordinates to the screen's, since the texels may overhang it.
uniform vec2 texelToScreen;
uniform vec4 lamp; // Its eye-relative position, and its radius.
uniform float reach;
uniform vec3 scattered; // Its intensity times the air's scattering coefficient.
uniform vec2 extinction; // Per metre, on the way from the lamp and on the way to the eye.
uniform vec4 axis; // The cone's direction, and the cosine of its half angle.
uniform float apexSetback; // The cone's apex is this far behind the lamp, so that the beam starts at the lamp's width.
uniform vec4 wisps; // The eye's position in the drifting noise, and the noise's cells per metre.
uniform int shadowIndex;

layout(location = 0) out vec4 toNearest;
layout(location = 1) out vec4 toFurthest;

// Returns a smooth pattern from -1 to 1, whose period is 2 pi.
float wispsAt(vec3 point) {
    vec3 bent = point + 0.8 * sin(2.0 * point.yzx + point.zxy);
    return 0.4 * dot(sin(bent), cos(2.0 * bent.zxy));
}

// Returns the beam's strength at a point: a bright core that fades to nothing at the cone's edge, with the streaks that
// a lens and its frame leave.
float beamProfile(vec3 fromLamp) {
    const float CORE_GAIN = 2.0, STREAK_CONTRAST = 0.5;
    vec3 direction = normalize(fromLamp + axis.xyz * apexSetback);
    vec3 across = (direction - axis.xyz) * inversesqrt(2.0 - 2.0 * axis.w);
    float inside = saturate(1.0 - dot(across, across));
    float streaks = sin(9.0 * across.y + 3.0 * (across.x - across.z) + 1.0) + 0.7 * sin(21.0 * across.y + 4.0 * (across.x + across.z));
    return square(inside) * (0.5 + CORE_GAIN * square(square(square(inside)))) * (1.0 + 0.5 * STREAK_CONTRAST * streaks)
        * step(0.0, dot(fromLamp, axis.xyz));
}

// Narrows a ray's interval to its part within the cone, whose half angle is under 90 degrees.
vec2 withinCone(vec3 ray, vec2 span) {
    const float ENDLESS = 1e6;
    vec3 apex = lamp.xyz - axis.xyz * apexSetback;
    // Measured from the ray's closest point to the apex, the terms stay small, and keep their precision.
    float closest = dot(apex, ray);
    vec3 miss = ray * closest - apex;
    float along = dot(ray, axis.xyz), ahead = dot(miss, axis.xyz), cosineSquared = square(axis.w);
    float a = square(along) - cosineSquared, b = along * ahead, c = square(ahead) - cosineSquared * dot(miss, miss);
    a = abs(a) < 1e-7 ? 1e-7 : a;
    float root = sqrt(max(b * b - a * c, 0.0));
    vec2 hits = (vec2(-root, root) * sign(a) - b) / a;
    vec2 inside = a < 0.0 ? hits : along > 0.0 ? vec2(hits.y, ENDLESS) : vec2(-ENDLESS, hits.x);
    return vec2(max(span.x, closest + inside.x), min(span.y, closest + inside.y));
}

void main() {
    vec3 ray = rayAt(gl_FragCoord.xy * texelToScreen);
    vec2 surfaces = NEAR / max(texelFetch(depthBounds, ivec2(gl_FragCoord.xy), 0).xy * dot(ray, viewForward), 1e-9);
    float closest = dot(lamp.xyz, ray);
    vec3 miss = ray * closest - lamp.xyz;
    float halfChord = sqrt(max(square(reach) - dot(miss, miss), 0.0));
    vec2 span = vec2(max(closest - halfChord, 0.0), min(closest + halfChord, surfaces.y));
#ifdef SPOT
    span = withinCone(ray, span);
#endif
    span.y = max(span.x, span.y);
    float gap = sqrt(dot(miss, miss) + square(lamp.w + apexSetback + 2.0 * closest * texelToScreen.x * viewTanHalf.x));
    vec3 angles = atan((vec3(span, surfaces.x) - closest) / gap);
    float stride = (angles.y - angles.x) / float(STEPS);
#ifdef SHADOWED
    float jitter = 0.125 + 0.25 * float((2 * int(gl_FragCoord.x) + 3 * (int(gl_FragCoord.y) & 1)) & 3);
#else
    const float jitter = 0.5;
#endif
    vec2 sum = vec2(0.0);
    // Where nothing is to be done, llvmpipe runs one round and not all.
    for (int i = 0; i < STEPS && stride > 0.0; i++) {
        float angle = angles.x + stride * (float(i) + jitter);
        float beyond = gap * tan(angle);
        vec3 fromLamp = miss + ray * beyond;
        float range = length(fromLamp) + 1e-4;
        float light = square(saturate(1.0 - square(range / reach)))
            * mix(1.0, phase(-beyond / range, FORWARD_ANISOTROPY), FORWARD_SHARE)
            * exp(-extinction.x * range - extinction.y * (closest + beyond));
#ifdef SPOT
        light *= beamProfile(fromLamp) * exp(WISP_CONTRAST * wispsAt(wisps.xyz + wisps.w * ray * (closest + beyond)));
#endif
#ifdef SHADOWED
        light *= hardLightShadow(shadowIndex, fromLamp);
#endif
        sum += light * vec2(saturate((angles.z - angles.x) / stride - float(i)), 1.0);
    }
    sum *= stride / (gap * 4.0 * PI);
    toNearest = vec4(scattered * sum.x, 0.0);
    toFurthest = vec4(scattered * sum.y, 0.0);
}
