// Writes each pixel's material code as its depth, so that the depth test limits each lighting pass to its own pixels.

uniform sampler2D storedMaterials;

layout(location = 0) out vec4 radiance;

void main() {
    gl_FragDepth = round(255.0 * texelFetch(storedMaterials, ivec2(gl_FragCoord.xy), 0).a) / 256.0; // As in engine/masked.vert.
    radiance = vec4(0.0);
}
