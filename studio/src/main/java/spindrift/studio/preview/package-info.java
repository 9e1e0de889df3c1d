/** A page on loopback that shows a script's frames as it is edited. */
@NullMarked
package spindrift.studio.preview;

import org.jspecify.annotations.NullMarked;
