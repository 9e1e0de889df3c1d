/** The finished pieces of a job, which are pictures and segments of video, and what is left to do.
 * Each carries its fingerprint and a checksum, so nothing else has to remember that it was made. */
@NullMarked
package spindrift.farm.piece;

import org.jspecify.annotations.NullMarked;
