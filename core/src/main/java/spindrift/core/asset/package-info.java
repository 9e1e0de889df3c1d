/** Users' files that a film holds, named by their hashes. */
@NullMarked
package spindrift.core.asset;

import org.jspecify.annotations.NullMarked;
