/** Location scouting: answers a query about a world with places, times and ready-made shot scripts. */
@NullMarked
package spindrift.studio.scout;

import org.jspecify.annotations.NullMarked;
