// Blurs both results of light_scatter.frag with a tent filter, which removes the pattern of its jitter.

uniform sampler2D toNearest;
uniform sampler2D toFurthest;

layout(location = 0) out vec4 blurredNearest;
layout(location = 1) out vec4 blurredFurthest;

void main() {
    blurredNearest = blurredFurthest = vec4(0.0);
    for (int corner = 0; corner < 4; corner++) {
        vec2 uv = (gl_FragCoord.xy + vec2(corner & 1, corner >> 1) - 0.5) / vec2(textureSize(toNearest, 0));
        blurredNearest += 0.25 * textureLod(toNearest, uv, 0.0);
        blurredFurthest += 0.25 * textureLod(toFurthest, uv, 0.0);
    }
}
