/** The commands for planning shots before a full render: storyboard, preview and lint. */
@NullMarked
package spindrift.cli.block;

import org.jspecify.annotations.NullMarked;
