// Unpacks a cascade's FFT output into textures. Mipmaps of the squared slope turn filtered detail into roughness.

const int TEXELS = 256;

layout(local_size_x = 16, local_size_y = 16) in;
layout(std430, binding = 0) readonly buffer Field { vec2 field[]; };
layout(rgba32f, binding = 0) writeonly uniform image2D displacements;
layout(rgba16f, binding = 1) writeonly uniform image2D slopes;

uniform float slopeScale;
uniform float clumping;

void main() {
    ivec2 texel = ivec2(gl_GlobalInvocationID.xy);
    int index = texel.y * TEXELS + texel.x;
    vec4 motion = vec4(field[index], field[TEXELS * TEXELS + index]);
    float compression = motion.w * slopeScale;
    vec2 slope = field[2 * TEXELS * TEXELS + index] * slopeScale * exp(clumping * (compression - clumping));
    imageStore(displacements, texel, vec4(motion.xzy, 0.0));
    imageStore(slopes, texel, vec4(slope, dot(slope, slope), compression));
}
