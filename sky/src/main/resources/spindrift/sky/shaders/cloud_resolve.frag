// Resolves the atlas's sums into coverage, and into light, softness, rim light and relative range premultiplied by it.

// The path length that gives 63% coverage, in feature scales, for crisp and for soft cloud.
const vec2 OPAQUE_PATH = vec2(55.0, 240.0);

uniform sampler2D light;
uniform sampler2D edge;

layout(location = 0) out vec4 covered;
layout(location = 1) out vec4 coveredEdge;

void main() {
    vec4 lightSum = texelFetch(light, ivec2(gl_FragCoord.xy), 0);
    vec4 edgeSum = texelFetch(edge, ivec2(gl_FragCoord.xy), 0);
    float weight = max(lightSum.a, 1e-36);
    vec3 edgeMean = edgeSum.yzw / weight;
    float coverage = 1.0 - exp(-max(edgeSum.x, 0.0) / mix(OPAQUE_PATH.x, OPAQUE_PATH.y, edgeMean.x));
    covered = vec4(lightSum.rgb / weight, 1.0) * coverage;
    coveredEdge = vec4(edgeMean, 0.0) * coverage;
}
