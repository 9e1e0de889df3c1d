/** What a moving body leaves on the sea, as plain data.
 * It is a function of the body's recent track alone. */
@NullMarked
package spindrift.ocean.wake;

import org.jspecify.annotations.NullMarked;
