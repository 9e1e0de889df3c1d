/** Answers height queries against a world's islands, on the CPU. */
@NullMarked
package spindrift.terrain.query;

import org.jspecify.annotations.NullMarked;
