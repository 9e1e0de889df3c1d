/** Smoke, fire and water as actors: the {@code effect} word, and the water that a body throws. */
@NullMarked
package spindrift.actors.effect;

import org.jspecify.annotations.NullMarked;
