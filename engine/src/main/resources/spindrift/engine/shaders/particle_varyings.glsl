// What particle.glsl passes to particle.frag. Each defines SPRITE_STAGE, as `out` or `in`.

const vec2 ATLAS_CELLS = vec2(8.0, 4.0); // As in SpriteAtlas.java.
const float CELL_TEXELS = 256.0;
const float MAX_CELL_LEVEL = 5.0; // Higher mip levels would mix neighbouring cells.

// From -1 to 1 over the sprite, and the height above the sea.
layout(location = 0) SPRITE_STAGE vec3 within;
// The light that it scatters to the eye from the sun, the sky and local lights, before its own relief.
layout(location = 1) SPRITE_STAGE vec3 sunlit;
layout(location = 2) SPRITE_STAGE vec3 skylit;
layout(location = 3) SPRITE_STAGE vec3 lamplit;
// The haze and fog in front of it, and the radiance of its own glow that passes them.
layout(location = 4) flat SPRITE_STAGE vec4 veil;
// The signed squares of the sun's direction in its axes, with z towards the eye, and its translucency.
layout(location = 5) flat SPRITE_STAGE vec4 sunWeights;
// The zenith in its axes, and the atlas's mip level.
layout(location = 6) flat SPRITE_STAGE vec3 upAndLevel;
// Its cell, erosion, warp and flow.
layout(location = 7) flat SPRITE_STAGE vec4 pattern;
// log2 of its glow's colour, and its heat.
layout(location = 8) flat SPRITE_STAGE vec4 emission;
// Its optical depth, a factor on its opacity, a random number, and 1 for a flame.
layout(location = 9) flat SPRITE_STAGE vec4 body;
// Half the distance over which it fades into a surface.
layout(location = 10) flat SPRITE_STAGE float softRange;
// The part of its opacity to draw, from 0 at its front to 1 at its back. See SpriteSorter.java.
layout(location = 11) flat SPRITE_STAGE vec2 slice;
// For powder smoke, the sunlight that its thin parts scatter forwards to the eye, and 1. Otherwise 0.
layout(location = 12) flat SPRITE_STAGE vec4 powderRim;
