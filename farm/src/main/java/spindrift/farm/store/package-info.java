/**
 * The folder that a farm's nodes share: jobs, their artifacts and their results. Every path in it is made from hashes
 * and numbers, and no node reads a path that belongs to another machine.
 */
@NullMarked
package spindrift.farm.store;

import org.jspecify.annotations.NullMarked;
