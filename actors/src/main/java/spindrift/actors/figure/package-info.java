/** A procedural, skinned person, and what they hold. It knows nothing of ships. */
@NullMarked
package spindrift.actors.figure;

import org.jspecify.annotations.NullMarked;
