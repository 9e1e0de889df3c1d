/** What gunfire and damage look and sound like. It only reads the simulation. */
@NullMarked
package spindrift.actors.battle;

import org.jspecify.annotations.NullMarked;
