/** The commands for blocking a shot: storyboard, preview and lint. */
@NullMarked
package spindrift.cli.block;

import org.jspecify.annotations.NullMarked;
