// Composites particles that were drawn at a lower resolution. Each pixel favours the texels at its own depth.

uniform sampler2D particles;
uniform sampler2D sceneDepths;
uniform int downsample;

layout(location = 0) in vec2 screenUv;
layout(location = 0) out vec4 composite;

void main() {
    const float DEPTH_TOLERANCE = 0.02; // A texel's weight halves when its depth differs by this fraction.
    float own = texelFetch(sceneDepths, ivec2(gl_FragCoord.xy), 0).r;
    vec2 place = gl_FragCoord.xy / float(downsample) - 0.5;
    vec2 share = fract(place);
    vec4 sum = vec4(0.0);
    float total = 0.0;
    for (int corner = 0; corner < 4; corner++) {
        ivec2 step = ivec2(corner & 1, corner >> 1);
        ivec2 texel = clamp(ivec2(floor(place)) + step, ivec2(0), textureSize(particles, 0) - 1);
        float depth = texelFetch(sceneDepths, texel * downsample, 0).r;
        vec2 bilinear = mix(1.0 - share, share, vec2(step));
        float difference = abs(depth - own) / (DEPTH_TOLERANCE * max(depth, own) + 1e-12);
        float weight = bilinear.x * bilinear.y / (1.0 + difference * difference);
        sum += weight * texelFetch(particles, texel, 0);
        total += weight;
    }
    composite = sum / total;
}
