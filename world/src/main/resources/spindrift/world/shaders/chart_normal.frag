// Writes a chart's normal, which is up.

layout(location = 0) out vec4 normal;

void main() {
    normal = vec4(0.0, 1.0, 0.0, 1.0);
}
