/**
 * Files that appear whole or not at all.
 * A fault in writing one becomes bad input or a failing machine, whichever the user can act on.
 */
@NullMarked
package spindrift.encoder.file;

import org.jspecify.annotations.NullMarked;
