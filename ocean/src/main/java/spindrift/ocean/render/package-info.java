/**
 * Simulates, meshes and shades the sea on the device.
 * It is the only part of this module that touches OpenGL.
 */
@NullMarked
package spindrift.ocean.render;

import org.jspecify.annotations.NullMarked;
