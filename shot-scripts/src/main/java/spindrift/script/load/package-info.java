/**
 * Reads, compiles and runs a script file to give a film.
 * Whatever goes wrong on the way is explained at its file and line.
 */
@NullMarked
package spindrift.script.load;

import org.jspecify.annotations.NullMarked;
