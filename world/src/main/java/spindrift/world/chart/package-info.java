/** The plain data of a sea chart, and the geometry and type that it is laid out with. */
@NullMarked
package spindrift.world.chart;

import org.jspecify.annotations.NullMarked;
