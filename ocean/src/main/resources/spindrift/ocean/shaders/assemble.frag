// Unpacks a cascade's FFT output into textures. Mipmaps of the squared slope turn filtered detail into roughness.

const int TEXELS = 256;

uniform samplerBuffer field;
uniform float slopeScale;
uniform float clumping;

layout(location = 0) out vec4 displacement;
layout(location = 1) out vec4 slopes;

void main() {
    int index = int(gl_FragCoord.y) * TEXELS + int(gl_FragCoord.x);
    vec4 motion = vec4(texelFetch(field, index).xy, texelFetch(field, TEXELS * TEXELS + index).xy);
    float compression = motion.w * slopeScale;
    vec2 slope = texelFetch(field, 2 * TEXELS * TEXELS + index).xy * slopeScale * exp(clumping * (compression - clumping));
    displacement = vec4(motion.xzy, 0.0);
    slopes = vec4(slope, dot(slope, slope), compression);
}
