/** What grows and lies on an island, and where. It uses no OpenGL. */
@NullMarked
package spindrift.terrain.flora;

import org.jspecify.annotations.NullMarked;
