/**
 * The soundtrack: wind, sea, rain and thunder as the camera hears them.
 * Each sample is a function of the film and its place in it, and nothing here needs OpenGL.
 */
@NullMarked
package spindrift.world.sound;

import org.jspecify.annotations.NullMarked;
