// The lighting of opaque surfaces. A shader's fragment function sets the two colours, and the sun's shadow map
// selects between them. Ambient light and haze are part of both, so all renderers give the same picture.

#include "res://shaders/common.gdshaderinc"

varying vec3 shaded_colour;
varying vec3 sunlit_colour;

void light() {
	if (LIGHT_IS_DIRECTIONAL) {
		DIFFUSE_LIGHT += tone_map(mix(shaded_colour, sunlit_colour, ATTENUATION));
	}
}
