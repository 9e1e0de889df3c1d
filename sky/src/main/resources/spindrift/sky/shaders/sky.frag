// Draws the background sky: the atmosphere and the sun's disc, under the cloud layer.
// variants: SKY_MAP
#include "engine/haze.glsl"

const float SUN_RADIUS = 0.004675; // In radians.
const float DISC_BRIGHTNESS = 60.0; // The true disc would overflow half floats. This still clips to white and blooms.
const float LIMB_BLUR = 0.05, AUREOLE_GAIN = 0.012; // As fractions of the disc's radius and of its brightness.

uniform sampler2D skyColours;
uniform sampler2D clouds;
uniform vec3 sunDirection;
uniform vec3 discColour;

layout(location = 0) in vec2 screenUv;
layout(location = 0) out vec4 radiance;

void main() {
    vec3 ray = rayAt(screenUv);
    vec4 cloud = textureLod(clouds, screenUv, 0.0);
    float clear = saturate(1.0 - cloud.a);
    // Below the horizon the table holds only the air in front of the sea.
    vec2 uv = skyViewUv(ray);
    uv.y = max(uv.y, 0.5 + 0.5 / float(textureSize(skyColours, 0).y));
    vec3 colour = textureLod(skyColours, uv, 0.0).rgb;
#ifndef SKY_MAP
    // Surfaces reflect the sun as glitter, so the sky map leaves it out.
    float offCentre = distance(ray, sunDirection);
    float disc = saturate(0.5 + (SUN_RADIUS - offCentre) / (pixelAngle + LIMB_BLUR * SUN_RADIUS));
    float aureole = AUREOLE_GAIN / (1.0 + square(offCentre / (2.0 * SUN_RADIUS)));
    colour += discColour * DISC_BRIGHTNESS * (disc + aureole) * square(square(clear)) * square(clear);
#endif
    radiance = vec4(cloud.rgb + clear * colour, 1.0);
}
