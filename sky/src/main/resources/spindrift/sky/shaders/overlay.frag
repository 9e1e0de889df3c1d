// Lays the layer of clouds over the sea, for an eye that is high enough to look down on them.

uniform sampler2D clouds;

layout(location = 0) in vec2 screenUv;
layout(location = 0) out vec4 cloud;

void main() {
    cloud = textureLod(clouds, screenUv, 0.0);
}
