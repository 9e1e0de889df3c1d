/** The built-in sailing ship: its procedural model, its deck plan and its sails. */
@NullMarked
package spindrift.actors.brig;

import org.jspecify.annotations.NullMarked;
