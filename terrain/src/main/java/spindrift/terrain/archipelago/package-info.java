/** The world's own islands, which lie in chains without end.
 * Each is a closed form of the seed and the place. */
@NullMarked
package spindrift.terrain.archipelago;

import org.jspecify.annotations.NullMarked;
