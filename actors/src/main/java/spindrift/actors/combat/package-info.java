/** The rules of a sea fight: gunnery, damage and the crew. Each is a pure function of the previous tick's state. */
@NullMarked
package spindrift.actors.combat;

import org.jspecify.annotations.NullMarked;
