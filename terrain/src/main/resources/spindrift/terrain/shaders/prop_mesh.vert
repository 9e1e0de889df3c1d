// Transforms one part of a plant or rock, for each instance of a batch.
// variants: WOOD
#include "terrain/gust.glsl"
#include "terrain/island_view.glsl"
#include "terrain/prop.glsl"
#include "terrain/prop_part.glsl"

// The most moss on a rock's top.
const float MOSS = 0.6;

uniform float modelHeight;
uniform float flexibility;
// 1 for a rock, whose colour holds its moss, tone and curvature.
uniform float isRock;
// 1 for grass, whose cards are sheared to stand on the slope.
uniform float conformToSlope;

out vec3 position;
out vec3 normal;
out vec4 colour;
out vec4 pattern;
flat out vec2 kept;

void main() {
    Prop prop = propAt(gl_InstanceID);
    vec3 fromRoot = leaned(prop, rotated(modelPoint, prop.heading) * prop.scale);
    vec3 point = prop.root + swayed(fromRoot, flexibility * swayAt(prop.root.xz), modelHeight * prop.scale);
    point.y -= conformToSlope * dot(fromRoot.xz, prop.hill.xz) / max(prop.hill.y, 0.5);
    position = fromEye(point + modelNormal.w * prop.scale * flutterAt(point));
    float range = length(position);
    normal = rotated(2.0 * modelNormal.xyz - 1.0, prop.heading) + (1.0 - isRock) * hillBend(prop, range);
    vec3 stone = vec3(prop.tint.rg * prop.tint.rg * vec2(MOSS * saturate(normal.y), 1.0), modelColour.r);
    colour = vec4(mix(tinted(modelColour.rgb, prop.tint), stone, isRock), modelColour.a * prop.sky);
    pattern = patternFor(range * pixelAngle / prop.scale);
    kept = min(prop.kept, islandFade);
    gl_Position = toClip(position);
}
