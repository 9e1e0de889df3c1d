// Copies the land's part of an AOV over the sea's, wherever land is the nearest surface.

uniform sampler2D opaqueAov;
uniform sampler2D opaqueDepths;
uniform sampler2D sceneDepths;

layout(location = 0) out vec4 aov;

void main() {
    ivec2 pixel = ivec2(gl_FragCoord.xy);
    float depth = texelFetch(opaqueDepths, pixel, 0).r;
    if (depth == 0.0 || depth < texelFetch(sceneDepths, pixel, 0).r) {
        discard;
    }
    aov = texelFetch(opaqueAov, pixel, 0);
}
