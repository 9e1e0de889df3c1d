/** Text layout and rasterisation with no OpenGL. Bundled fonts, HarfBuzz and FreeType make it machine-independent. */
@NullMarked
package spindrift.engine.text;

import org.jspecify.annotations.NullMarked;
