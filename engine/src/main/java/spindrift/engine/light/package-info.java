/** Point and spot lights: their culling, shadow maps, beams and glare. */
@NullMarked
package spindrift.engine.light;

import org.jspecify.annotations.NullMarked;
