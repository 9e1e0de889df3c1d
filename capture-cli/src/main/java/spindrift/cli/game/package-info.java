/** The commands that only a user's own game needs. */
@NullMarked
package spindrift.cli.game;

import org.jspecify.annotations.NullMarked;
