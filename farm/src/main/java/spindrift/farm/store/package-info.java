/** The folder that a farm's nodes share: jobs, their pieces and their results.
 * Every path in it is made from hashes and numbers, and no path of one node is ever read by another. */
@NullMarked
package spindrift.farm.store;

import org.jspecify.annotations.NullMarked;
