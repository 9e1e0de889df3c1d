// Blends in a cloud layer, with a weight.

uniform sampler2D clouds;
uniform float share;

layout(location = 0) in vec2 screenUv;
layout(location = 0) out vec4 cloud;

void main() {
    cloud = share * textureLod(clouds, screenUv, 0.0);
}
