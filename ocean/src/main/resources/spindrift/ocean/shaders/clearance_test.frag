// Keeps its one pixel only if the eye's height above the water is within a range.

uniform sampler2D immersion;
uniform vec2 clearances;

layout(location = 0) out vec4 kept;

void main() {
    float clearance = texelFetch(immersion, ivec2(0), 0).y;
    if (clearance < clearances.x || clearance >= clearances.y) {
        discard;
    }
    kept = vec4(1.0);
}
