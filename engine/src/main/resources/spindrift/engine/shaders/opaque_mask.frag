// Marks the pixels where an opaque surface is nearer than the sea, by a depth of 1.

uniform sampler2D opaqueDepths;
uniform sampler2D sceneDepths;

layout(location = 0) in vec2 screenUv;

void main() {
    gl_FragDepth = float(textureLod(opaqueDepths, screenUv, 0.0).r > textureLod(sceneDepths, screenUv, 0.0).r);
}
