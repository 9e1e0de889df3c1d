// Finds how much of each point or spot light's source the eye sees, from a depth buffer. It writes a texel for each.
#include "engine/punctual.glsl"
#include "engine/view.glsl"

uniform sampler2D depths;
uniform int lightCount;
// Sources are tested as if they were at least this large.
uniform float minRadius;

layout(location = 0) out vec4 occlusion;

// Returns the visible fraction (x), and the mean range of what hides the rest (y). Outside the image, all is visible.
vec2 sourceVisibility(vec3 position, float radius) {
    const int TAPS = 16;
    const vec2 GOLDEN_ROTATION = vec2(-0.737, 0.675);
    const float MIN_PIXELS = 1.5;
    const float HOUSING = 0.3; // A surface within this many metres of the source is its housing, and hides nothing.
    const float EDGE_FADE = 0.02; // Of the image's width.
    float range = length(position);
    float ahead = dot(position, viewForward);
    vec2 centre = screenUvOf(position);
    vec2 reach = max(radius / (range * pixelAngle), MIN_PIXELS) / viewSize;
    float clearAhead = ahead * (1.0 - (radius + HOUSING) / range) * (1.0 - MIN_PIXELS * pixelAngle);
    vec2 turn = vec2(1.0, 0.0), hidden = vec2(0.0);
    for (int tap = 0; tap < TAPS; tap++) {
        turn = complexProduct(turn, GOLDEN_ROTATION);
        vec2 uv = clamp(centre + turn * reach * sqrt((float(tap) + 0.5) / float(TAPS)), 0.0, 0.9999);
        float surfaceAhead = NEAR / max(texelFetch(depths, ivec2(uv * viewSize), 0).r, 1e-9);
        hidden += surfaceAhead < clearAhead ? vec2(1.0, surfaceAhead * range / ahead) : vec2(0.0);
    }
    vec2 outside = abs(centre - 0.5) - 0.5;
    float onScreen = ahead > NEAR ? fadeOut(0.0, EDGE_FADE, max(outside.x, outside.y)) : 0.0;
    return vec2(1.0 - onScreen * hidden.x / float(TAPS), hidden.y / max(hidden.x, 1.0));
}

void main() {
    int index = min(int(gl_FragCoord.y) * OCCLUSION_COLUMNS + int(gl_FragCoord.x), lightCount - 1);
    vec3 position = texelFetch(lightTable, LIGHT_TEXELS * index).xyz;
    float radius = texelFetch(lightTable, LIGHT_TEXELS * index + 1).w;
    occlusion = vec4(sourceVisibility(position, max(radius, minRadius)), 0.0, 0.0);
}
