/** The particle system: emitters, and the sprites that they give at an instant. It has no state and no OpenGL. */
@NullMarked
package spindrift.engine.particle;

import org.jspecify.annotations.NullMarked;
