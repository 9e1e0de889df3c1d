/**
 * The sun and the air, after Hillaire, "A Scalable and Production Ready Sky and Atmosphere" (2020).
 * Its tables are small, so they are made on the CPU and have the same bits on every device.
 */
@NullMarked
package spindrift.sky.atmosphere;

import org.jspecify.annotations.NullMarked;
