/** The commands for planning shots before a full render: storyboard, preview and lint. */
@NullMarked
package spindrift.cli.previs;

import org.jspecify.annotations.NullMarked;
