// A star, as a Gaussian.

layout(location = 0) in vec2 within;
layout(location = 1) flat in vec3 radiance;
layout(location = 0) out vec4 star;

void main() {
    star = vec4(radiance * max(exp(-dot(within, within)) - 0.0012, 0.0), 0.0);
}
