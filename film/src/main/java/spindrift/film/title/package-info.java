/** Titles and logos as plain data. */
@NullMarked
package spindrift.film.title;

import org.jspecify.annotations.NullMarked;
