// Draws a star as a Gaussian.

const float GAUSSIAN_AT_EDGE = 0.0012; // Subtracted, so that the sprite's edge is black.

layout(location = 0) in vec2 within;
layout(location = 1) flat in vec3 radiance;
layout(location = 0) out vec4 star;

void main() {
    star = vec4(radiance * max(exp(-dot(within, within)) - GAUSSIAN_AT_EDGE, 0.0), 0.0);
}
