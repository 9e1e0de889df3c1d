// Paints an InkMesh, and adds up in alpha how far it hides the washes. A feathered eraser leaves them.
#include "world/chart_sheet.glsl"

uniform sampler2D texts;

layout(location = 0) in vec2 local;
// Half the straight length, half the width, the feather, and the kind: 0 for a line, 1 for a fill and 2 for a text.
layout(location = 1) in vec4 shape;
layout(location = 2) in vec4 pigment;

layout(location = 0, index = 0) out vec4 ink;
layout(location = 0, index = 1) out vec4 kept;

// Filters the atlas with four taps. Where it is magnified, the edge is made sharp again.
float textCover(vec2 across, vec2 up) {
    float texels = max(length(across), length(up));
    float level = max(log2(texels + 1e-6) - 1.0, 0.0);
    vec2 size = vec2(textureSize(texts, 0));
    vec2 first = 0.125 * across + 0.375 * up;
    vec2 second = 0.375 * across - 0.125 * up;
    float cover = 0.25 * (textureLod(texts, (local + first) / size, level).r
        + textureLod(texts, (local - first) / size, level).r
        + textureLod(texts, (local + second) / size, level).r
        + textureLod(texts, (local - second) / size, level).r);
    return saturate(0.5 + (cover - 0.5) / clamp(texels, 0.2, 1.0));
}

void main() {
    vec2 across = dFdx(local);
    vec2 up = dFdy(local);
    float pixel = length(vec2(across.y, up.y));
    float beyond = max(abs(local.x) - shape.x, 0.0);
    float cover = lineCover(length(vec2(beyond, local.y)), shape.y, pixel, shape.z);
    // A dot that is smaller than a pixel is short as well as thin.
    cover *= local.x == 0.0 ? 1.0 : saturate(2.0 * (shape.x + shape.y) / (pixel + 1e-6));
    if (shape.w > 1.5) {
        cover = textCover(across, up);
    } else if (shape.w > 0.5) {
        cover = saturate(1.0 - abs(local.y) / (pixel + 1e-6));
    }
    vec4 painted = pigment.a * cover * vec4(1.0, 1.0, 1.0, shape.z > 0.0 ? 0.0 : 1.0);
    ink = vec4(pigment.rgb, 1.0) * painted;
    kept = 1.0 - painted;
}
