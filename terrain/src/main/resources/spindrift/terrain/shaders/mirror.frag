// The land as the sea reflects it: painted, and lit with no shadows.
#include "engine/lighting.glsl"
#include "terrain/island_view.glsl"
#include "terrain/palette.glsl"

const float UNREFLECTED = 9000.0;

layout(location = 0) in vec3 point;
layout(location = 1) in vec4 normal;
layout(location = 2) in vec4 cover;
layout(location = 0) out vec4 reflection;

void main() {
    if (point.y < 0.0) {
        discard;
    }
    vec3 position = fromEye(point);
    float range = length(position);
    Light light = lightAbove(position.xz, point.y);
    vec3 falling = light.sky * cover.w + light.sun * saturate(dot(normalize(normal.xyz), sunDirection)) * cover.w / PI;
    vec3 radiance = paintedGround(point, cover, normal.w, 3.0 * range * pixelAngle) * falling;
    reflection = vec4(throughHaze(radiance, position / range, range, point.y), 1.0) * fadeOut(0.65 * UNREFLECTED, UNREFLECTED, range);
}
