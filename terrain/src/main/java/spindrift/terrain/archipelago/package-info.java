/** The world's natural islands, in endless chains. Each is a closed-form function of the seed and its position. */
@NullMarked
package spindrift.terrain.archipelago;

import org.jspecify.annotations.NullMarked;
