/** A film as plain data: its shots, edit, grades and music. */
@NullMarked
package spindrift.film;

import org.jspecify.annotations.NullMarked;
