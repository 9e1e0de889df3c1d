/** Godot 4 projects. */
@NullMarked
package spindrift.games.godot;

import org.jspecify.annotations.NullMarked;
