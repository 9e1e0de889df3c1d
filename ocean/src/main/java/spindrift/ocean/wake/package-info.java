/** The wakes of moving bodies, as plain data. A wake is a function of the body's recent track alone. */
@NullMarked
package spindrift.ocean.wake;

import org.jspecify.annotations.NullMarked;
