/** The built-in gunboat, and the guns that any ship carries. */
@NullMarked
package spindrift.actors.gunboat;

import org.jspecify.annotations.NullMarked;
