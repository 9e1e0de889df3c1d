/** Answers a question about a world with places, times and ready shots. */
@NullMarked
package spindrift.studio.scout;

import org.jspecify.annotations.NullMarked;
