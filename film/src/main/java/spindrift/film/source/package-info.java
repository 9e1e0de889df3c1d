/** The interface between a film and whatever produces its frames. */
@NullMarked
package spindrift.film.source;

import org.jspecify.annotations.NullMarked;
