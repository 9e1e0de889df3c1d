// The light on every surface. Lighting.java describes each value.
#include "engine/flash.glsl"
#include "engine/haze.glsl"

uniform vec3 sunDirection;
uniform vec3 sunlight;
uniform vec3 veiledSunlight;
uniform vec3 ambient;
uniform sampler2D skyMap;
uniform sampler2D cloudShadow;
uniform mat3x2 cloudShadowTiling;

// The share of sunlight that passes the clouds, at a position on the sea relative to the eye.
float sunVisibility(vec2 position) {
    return textureLod(cloudShadow, tiled(cloudShadowTiling, position), 0.0).r;
}

// The sky and its clouds in a direction above the horizon, blurred over about `spread` radians.
vec3 skyRadiance(vec3 direction, float spread) {
    const float TEXELS_PER_RADIAN = 110.0;
    return textureLod(skyMap, 0.5 + 0.5 * skyMapPoint(direction), log2(1.0 + spread * TEXELS_PER_RADIAN)).rgb;
}
