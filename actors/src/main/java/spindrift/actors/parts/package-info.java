/** Shapes, materials and fittings for procedural models of boats and buildings, with baked ambient occlusion. */
@NullMarked
package spindrift.actors.parts;

import org.jspecify.annotations.NullMarked;
