/**
 * Text layout and rasterisation with no OpenGL. The fonts, HarfBuzz and FreeType are bundled, so the pixels are the
 * same on any machine.
 */
@NullMarked
package spindrift.engine.text;

import org.jspecify.annotations.NullMarked;
