/** The built-in lighthouse: its script word, its site, its lights and its procedural model. */
@NullMarked
package spindrift.actors.lighthouse;

import org.jspecify.annotations.NullMarked;
