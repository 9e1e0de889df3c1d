/**
 * The motion and models of gulls, fish and the leviathan. Each is a closed-form function of the seed and the time, so
 * any moment costs the same.
 */
@NullMarked
package spindrift.actors.wildlife;

import org.jspecify.annotations.NullMarked;
