/** The saved form of a film, and its migrations. */
@NullMarked
package spindrift.film.json;

import org.jspecify.annotations.NullMarked;
