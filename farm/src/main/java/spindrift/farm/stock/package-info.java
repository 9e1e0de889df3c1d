/** What builds up in a cache or a store: how much there is, and clearing the oldest of it.
 * It deletes only files that have the names that Spindrift gives, and none that a running job counts on. */
@NullMarked
package spindrift.farm.stock;

import org.jspecify.annotations.NullMarked;
