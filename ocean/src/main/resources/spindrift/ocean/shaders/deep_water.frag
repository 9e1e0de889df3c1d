// Marks the sea's G-buffer where a downward ray meets no surface, which means that the eye is under water. The mark is
// a footprint of exactly -1.

layout(location = 0) out vec4 surface;

void main() {
    const float ANY_RANGE = 100.0, NO_SURFACE = -1.0;
    surface = vec4(0.0, 0.0, ANY_RANGE, NO_SURFACE);
}
