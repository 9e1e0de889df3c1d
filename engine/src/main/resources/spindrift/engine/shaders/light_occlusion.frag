// Writes one texel for each point or spot light, which punctual.glsl reads as lightOcclusion.
#include "engine/light_visibility.glsl"
#include "engine/punctual.glsl"

const float MIN_RADIUS = 0.6; // In metres. A thin post in front of a lamp does not put out its path on the water.

uniform sampler2D opaqueDepths;
uniform int lightCount;

layout(location = 0) out vec4 occlusion;

void main() {
    int index = min(int(gl_FragCoord.y) * OCCLUSION_COLUMNS + int(gl_FragCoord.x), lightCount - 1);
    vec3 position = texelFetch(lightTable, LIGHT_TEXELS * index).xyz;
    float radius = texelFetch(lightTable, LIGHT_TEXELS * index + 1).w;
    occlusion = vec4(sourceVisibility(opaqueDepths, position, max(radius, MIN_RADIUS)), 0.0, 0.0);
}
