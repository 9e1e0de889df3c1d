/** The flags on claimed islands. */
@NullMarked
package spindrift.actors.claim;

import org.jspecify.annotations.NullMarked;
