/** Runs a job on this machine, in this process or on worker processes. Running it again is the resume.
 * Pictures are kept where they are wanted, and segments of video in the cache. */
@NullMarked
package spindrift.farm.local;

import org.jspecify.annotations.NullMarked;
