/**
 * Image files, written and read.
 * Writing needs no native library, so a still starts quickly.
 */
@NullMarked
package spindrift.encoder.image;

import org.jspecify.annotations.NullMarked;
