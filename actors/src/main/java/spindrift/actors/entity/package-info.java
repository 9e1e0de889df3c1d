/**
 * The interfaces of a scene's actors: the environment that they move in, and what they draw at one instant. It has no
 * OpenGL, and times are seconds of action from the scene's start.
 */
@NullMarked
package spindrift.actors.entity;

import org.jspecify.annotations.NullMarked;
