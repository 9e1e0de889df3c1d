// Draws the moon with the Lommel-Seeliger law for dusty surfaces, with earthshine on its dark side and a halo.
#include "engine/view.glsl"

const float FACE_TEXELS = 256.0;
const float HALO_RADII = 14.0;
const vec3 SURFACE_TINT = vec3(1.0, 0.97, 0.92);
const vec3 HALO_TINT = vec3(0.7, 0.85, 1.1);
const float EARTHSHINE = 0.007;
const float MEAN_GROUND = 0.55; // The mean of the face's texture.
const float RELIEF = 0.12, TERMINATOR_WIDTH = 0.12; // In cosines of the sun's incidence.
const float LIMB_DARKENING = 0.08, MAX_LIT = 1.3; // These keep the law from drawing a bright line at the limb.

uniform sampler2D face;
uniform sampler2D clouds;
uniform float moonRadius;
// The sun's direction from the moon, with z towards the eye.
uniform vec3 moonSun;
uniform vec3 moonRadiance;
uniform float night;

layout(location = 0) in vec2 within;
layout(location = 0) out vec4 moon;

void main() {
    float radius = length(within);
    float pixel = pixelAngle / moonRadius;
    float disc = saturate(0.5 + (1.0 - radius) / pixel);
    vec2 point = within / max(radius * 1.002, 1.0); // Just inside the limb.
    vec3 normal = vec3(point, sqrt(max(1.0 - dot(point, point), 1e-4)));
    float ground = textureLod(face, 0.5 + 0.5 * point, log2(0.5 * pixel * FACE_TEXELS)).r;

    // Bright ground is high, and catches the sun a little further past the terminator.
    float incidence = dot(normal, moonSun) + RELIEF * (ground - MEAN_GROUND) * (1.0 - abs(moonSun.z));
    float sunlit = max(incidence, 0.0);
    float lit = 2.0 * sunlit / (sunlit + normal.z + LIMB_DARKENING) * smoothstep(0.0, TERMINATOR_WIDTH + pixel, incidence);
    float earthshine = EARTHSHINE * night * (0.5 - 0.5 * moonSun.z);
    vec3 surface = SURFACE_TINT * 2.0 * square(ground) * (min(lit, MAX_LIT) + earthshine) * disc;
    float glow = square(0.5 + 0.5 * moonSun.z) * square(fadeOut(0.0, HALO_RADII, radius));
    float haloProfile = 0.02 + 0.07 / (1.0 + 0.3 * square(radius)); // A faint wide glow, and a peak near the disc.
    vec3 halo = HALO_TINT * glow * haloProfile * (0.3 + 0.7 * night);

    float clear = saturate(1.0 - textureLod(clouds, gl_FragCoord.xy / viewSize, 0.0).a);
    moon = vec4(moonRadiance * (surface * square(clear) + halo) * clear, 0.0);
}
