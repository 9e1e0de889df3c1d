/** Reads, compiles and runs a script to produce a film, and reports errors with their file and line. */
@NullMarked
package spindrift.script.load;

import org.jspecify.annotations.NullMarked;
