// Blurs both textures of the cloud atlas, with four bilinear taps.

uniform sampler2D light;
uniform sampler2D edge;
uniform vec2 texelSize;
// The blur's radius, in the target's texels.
uniform float reach;

layout(location = 0) out vec4 meanLight;
layout(location = 1) out vec4 meanEdge;

void main() {
    meanLight = vec4(0.0);
    meanEdge = vec4(0.0);
    for (int corner = 0; corner < 4; corner++) {
        vec2 uv = (gl_FragCoord.xy + reach * (2.0 * vec2(corner & 1, corner >> 1) - 1.0)) * texelSize;
        meanLight += 0.25 * textureLod(light, uv, 0.0);
        meanEdge += 0.25 * textureLod(edge, uv, 0.0);
    }
}
