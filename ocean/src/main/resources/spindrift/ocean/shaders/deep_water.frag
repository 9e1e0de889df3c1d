// Marks the G-buffer where a ray goes down and meets no surface, which means that the eye is in the water.

layout(location = 0) out vec4 surface;

void main() {
    surface = vec4(0.0, 0.0, 100.0, -1.0);
}
