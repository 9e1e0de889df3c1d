/** Simulates, meshes and shades the sea on the device. No other package of this module uses OpenGL. */
@NullMarked
package spindrift.ocean.render;

import org.jspecify.annotations.NullMarked;
