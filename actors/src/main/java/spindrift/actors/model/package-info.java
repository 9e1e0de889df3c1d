/**
 * Actors' meshes, materials and joints, with no OpenGL. Built-in models and users' own share one form, so one renderer
 * draws both.
 */
@NullMarked
package spindrift.actors.model;

import org.jspecify.annotations.NullMarked;
