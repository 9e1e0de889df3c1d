/** The farm's commands.
 * Each reads its flags, calls the farm module, and words the result. */
@NullMarked
package spindrift.cli.farm;

import org.jspecify.annotations.NullMarked;
