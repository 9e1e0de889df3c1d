/** Reads the text files that users supply. */
@NullMarked
package spindrift.core.file;

import org.jspecify.annotations.NullMarked;
