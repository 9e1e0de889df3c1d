/** The plain data that the ships' simulation computes at each tick. It is hashed, and drawing only reads it. */
@NullMarked
package spindrift.actors.state;

import org.jspecify.annotations.NullMarked;
