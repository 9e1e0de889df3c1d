/**
 * The library of cloud shapes with their baked lighting, and the field that places them over the world. Nothing here
 * depends on a camera or on OpenGL.
 */
@NullMarked
package spindrift.sky.cloud;

import org.jspecify.annotations.NullMarked;
