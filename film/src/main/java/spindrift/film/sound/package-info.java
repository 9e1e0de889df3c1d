/** The mix: shots' sound, dissolves, music and the limiter. */
@NullMarked
package spindrift.film.sound;

import org.jspecify.annotations.NullMarked;
