// The sky, with its clouds and the sun's disc.
shader_type sky;

#include "res://shaders/common.gdshaderinc"

void sky() {
	float disc = smoothstep(0.9994, 0.9998, dot(EYEDIR, normalize(SUN)));
	COLOR = to_output(tone_map(sky_colour(EYEDIR) + disc * 8.0));
}
