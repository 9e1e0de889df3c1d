// Writes the class of each pixel of sea as its depth, so that the depth test limits each shading pass to its own pixels.

uniform sampler2D codes;
uniform sampler2D depth;

layout(location = 0) in vec2 screenUv;

void main() {
    float code = round(255.0 * textureLod(codes, screenUv, 0.0).x);
    gl_FragDepth = textureLod(depth, screenUv, 0.0).x > 0.0 ? code / 256.0 : 0.0; // As in engine/masked.vert.
}
