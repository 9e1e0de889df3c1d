/** Titles, logos and the burn-in as plain data, and their painting into sprites with no OpenGL. */
@NullMarked
package spindrift.world.title;

import org.jspecify.annotations.NullMarked;
