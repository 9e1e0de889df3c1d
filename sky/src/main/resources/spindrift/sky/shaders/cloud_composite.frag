// Blends in a cloud layer, with a weight.
// variants: IN_FRONT

uniform sampler2D clouds;
uniform float share;

layout(location = 0) in vec2 screenUv;
layout(location = 0) out vec4 cloud;

#ifdef IN_FRONT
uniform sampler2D cloudRanges;

layout(location = 1) out vec4 cloudRange;
#endif

void main() {
    cloud = share * textureLod(clouds, screenUv, 0.0);
#ifdef IN_FRONT
    cloudRange = share * textureLod(cloudRanges, screenUv, 0.0);
#endif
}
