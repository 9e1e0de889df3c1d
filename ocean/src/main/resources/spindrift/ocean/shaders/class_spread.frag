// Gives each cell the class of the most demanding cell around it, so that what lies between two samples is not missed.
// The classes are those of SeaClasses.java.

uniform sampler2D cells;
// The least class of any sea.
uniform float leastClass;

layout(location = 0) in vec2 screenUv;
layout(location = 0) out vec4 code;

void main() {
    vec2 reach = 0.5 / vec2(textureSize(cells, 0));
    vec4 needs = vec4(0.0);
    for (int corner = 0; corner < 4; corner++) {
        needs += textureLod(cells, screenUv + reach * (2.0 * vec2(corner & 1, corner >> 1) - 1.0), 0.0);
    }
    code = vec4(max(needs.x > 0.0 ? 4.0 : needs.y > 0.0 ? 3.0 : needs.w > 0.0 ? 2.0 : 1.0, leastClass) / 255.0);
}
