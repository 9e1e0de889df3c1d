// Merges the opaque surfaces' depth into the scene's.

uniform sampler2D opaqueDepths;

layout(location = 0) in vec2 screenUv;

void main() {
    gl_FragDepth = textureLod(opaqueDepths, screenUv, 0.0).r;
}
