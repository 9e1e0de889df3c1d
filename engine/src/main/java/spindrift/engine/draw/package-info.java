/** What actors hand to render features, with no OpenGL. */
@NullMarked
package spindrift.engine.draw;

import org.jspecify.annotations.NullMarked;
