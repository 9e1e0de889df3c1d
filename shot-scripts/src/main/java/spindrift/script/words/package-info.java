/**
 * The script language: one class for each block, and one method for each word.
 * Running a script fills these blocks, and each then becomes part of a film.
 */
@NullMarked
package spindrift.script.words;

import org.jspecify.annotations.NullMarked;
