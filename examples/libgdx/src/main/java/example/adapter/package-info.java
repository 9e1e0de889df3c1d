/** A libGDX adapter for version 1 of Spindrift's game protocol. It does not depend on the rover game. */
@NullMarked
package example.adapter;

import org.jspecify.annotations.NullMarked;
