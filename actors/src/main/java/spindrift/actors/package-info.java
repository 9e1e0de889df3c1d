/** The objects that a script places in a scene. {@link spindrift.actors.EntityTypes} lists their kinds. */
@NullMarked
package spindrift.actors;

import org.jspecify.annotations.NullMarked;
