// A full-screen triangle at the depth of one code, which limits it to the pixels whose depth holds that code.
// inline uniforms

uniform int code;

layout(location = 0) out vec2 screenUv;

void main() {
    screenUv = 2.0 * vec2(gl_VertexID & 1, gl_VertexID >> 1);
    gl_Position = vec4(2.0 * screenUv - 1.0, float(code) / 256.0, 1.0);
}
