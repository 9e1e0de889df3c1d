/** Integer hashes of (seed, purpose, index), and noise built on them. None depends on call order or the machine. */
@NullMarked
package spindrift.core.noise;

import org.jspecify.annotations.NullMarked;
