/** Point and spot lights that a script places. */
@NullMarked
package spindrift.actors.light;

import org.jspecify.annotations.NullMarked;
