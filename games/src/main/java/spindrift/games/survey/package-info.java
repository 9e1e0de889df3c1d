/** Runs each take once without drawing, for its hashes, its tracked poses and its sound. */
@NullMarked
package spindrift.games.survey;

import org.jspecify.annotations.NullMarked;
