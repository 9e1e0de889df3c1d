// Fills the sun's polar map with the sky's visibility: from the image where that covers it, and elsewhere from the sky
// map.
#include "engine/view.glsl"
#include "sky/cloud_light.glsl"
#include "sky/glare_map.glsl"

uniform sampler2D clouds;
uniform sampler2D mapClouds;
uniform sampler2D depth;

layout(location = 0) in vec2 screenUv;
layout(location = 0) out vec4 sunVisibility;

void main() {
    float angle = ringAngle(screenUv.y);
    vec2 aside = sin(angle) * vec2(cos(TAU * screenUv.x), sin(TAU * screenUv.x));
    vec3 direction = sunAxes[0] * aside.x + sunAxes[1] * aside.y + sunAxes[2] * cos(angle);
    vec4 clip = toClip(direction);
    vec2 point = clip.xy / max(clip.w, 1e-3);
    vec2 uv = 0.5 + 0.5 * point;

    // The sunlight already allows for the horizon, so the sea hides nothing here.
    float surfaces = direction.y > 0.01 ? dot(sign(textureGather(depth, uv)), vec4(0.25)) : 0.0;
    float seen = (1.0 - textureLod(clouds, uv, 0.0).a) * (1.0 - surfaces);
    float mapped = 1.0 - textureLod(mapClouds, 0.5 + 0.5 * skyMapPoint(vec3(direction.x, abs(direction.y), direction.z)), 0.0).a;
    float clear = saturate(mix(mapped, seen, fadeOut(0.9, 1.0, max(abs(point.x), abs(point.y))) * step(1e-3, clip.w)));
    sunVisibility = vec4(mix(clear * square(clear), meanSunshine, shadowBlur));
}
