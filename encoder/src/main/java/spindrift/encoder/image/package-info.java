/** Reading and writing image files. Writing needs no native library, so rendering a still starts quickly. */
@NullMarked
package spindrift.encoder.image;

import org.jspecify.annotations.NullMarked;
