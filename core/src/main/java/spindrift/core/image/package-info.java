/** Decoding of the PNG and JPEG images in models and logos. */
@NullMarked
package spindrift.core.image;

import org.jspecify.annotations.NullMarked;
