/** Draws a sea chart. Lengths are in the sheet's points, east and south of its centre, unless a name says otherwise. */
@NullMarked
package spindrift.world.render.chart;

import org.jspecify.annotations.NullMarked;
