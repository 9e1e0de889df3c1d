/** The allowed ranges and names in a script. */
@NullMarked
package spindrift.core.limit;

import org.jspecify.annotations.NullMarked;
