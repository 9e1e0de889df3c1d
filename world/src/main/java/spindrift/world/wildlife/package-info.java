/** Gulls, fish and the leviathan: how they move and what they look like.
 * Each is a closed-form function of the seed and the time, so any moment costs the same. */
@NullMarked
package spindrift.world.wildlife;

import org.jspecify.annotations.NullMarked;
