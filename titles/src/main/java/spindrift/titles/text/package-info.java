/** Text layout and rasterisation with no OpenGL. Bundled fonts, HarfBuzz and FreeType make it machine-independent. */
@NullMarked
package spindrift.titles.text;

import org.jspecify.annotations.NullMarked;
