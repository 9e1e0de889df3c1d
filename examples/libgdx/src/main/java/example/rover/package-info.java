/** A small libGDX game that does not depend on Spindrift. */
@NullMarked
package example.rover;

import org.jspecify.annotations.NullMarked;
