/** The commands that find a place and a time to film: atlas, scout and init. */
@NullMarked
package spindrift.cli.scout;

import org.jspecify.annotations.NullMarked;
