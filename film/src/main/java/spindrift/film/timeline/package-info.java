/** What each frame of a film shows: shots, cameras, grades and overlays. */
@NullMarked
package spindrift.film.timeline;

import org.jspecify.annotations.NullMarked;
