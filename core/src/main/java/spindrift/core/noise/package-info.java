/**
 * Deterministic randomness: integer hashes of (seed, purpose, index), and noise built on them. Nothing here depends on
 * the order of calls or on the machine.
 */
@NullMarked
package spindrift.core.noise;

import org.jspecify.annotations.NullMarked;
