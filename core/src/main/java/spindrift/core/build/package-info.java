/** Hashes of the program's own source code, which decide what work from another build can be reused. */
@NullMarked
package spindrift.core.build;

import org.jspecify.annotations.NullMarked;
