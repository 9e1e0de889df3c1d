/** Sets text with no OpenGL. The fonts, HarfBuzz and FreeType are all bundled, so the pixels are the same on any machine. */
@NullMarked
package spindrift.engine.text;

import org.jspecify.annotations.NullMarked;
