/** Measures and prunes a cache or store. It deletes only files that Spindrift wrote and no running job needs. */
@NullMarked
package spindrift.farm.prune;

import org.jspecify.annotations.NullMarked;
