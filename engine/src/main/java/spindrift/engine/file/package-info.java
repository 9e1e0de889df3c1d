/** Reads the text files that users supply. */
@NullMarked
package spindrift.engine.file;

import org.jspecify.annotations.NullMarked;
