/** Rulers say whether a picture is still good, where FLIP says only that it changed.
 * They read 8-bit pixels alone, so they serve any picture. */
@NullMarked
package spindrift.golden.ruler;

import org.jspecify.annotations.NullMarked;
