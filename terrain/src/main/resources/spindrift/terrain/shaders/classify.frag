// Writes each pixel's code as its depth, so that each material's lighting runs only where it is needed.

uniform sampler2D storedMaterials;

layout(location = 0) out vec4 radiance;

void main() {
    gl_FragDepth = round(255.0 * texelFetch(storedMaterials, ivec2(gl_FragCoord.xy), 0).a) / 256.0;
    radiance = vec4(0.0);
}
