/** Hashes of the code that is running. */
@NullMarked
package spindrift.core.build;

import org.jspecify.annotations.NullMarked;
