/** Cloud shapes with their baked lighting, and the field that places them. Nothing here uses a camera or OpenGL. */
@NullMarked
package spindrift.sky.cloud;

import org.jspecify.annotations.NullMarked;
