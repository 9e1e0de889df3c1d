/**
 * Fields sampled on grids, and the closed meshes that are made from them.
 * All of it runs on the CPU, and gives the same bits everywhere.
 */
@NullMarked
package spindrift.engine.mesh;

import org.jspecify.annotations.NullMarked;
