/**
 * Measuring and pruning a cache or a store. Only files that Spindrift wrote are deleted, and none that a running job
 * needs.
 */
@NullMarked
package spindrift.farm.prune;

import org.jspecify.annotations.NullMarked;
