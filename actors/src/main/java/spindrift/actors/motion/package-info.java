/** Scripted and recorded motion, as plain data. */
@NullMarked
package spindrift.actors.motion;

import org.jspecify.annotations.NullMarked;
