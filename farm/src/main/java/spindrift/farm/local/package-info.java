/**
 * Runs a job on this machine, in this process or on worker processes. Running it again resumes it. Images are written
 * straight to the outputs, and video segments to the cache.
 */
@NullMarked
package spindrift.farm.local;

import org.jspecify.annotations.NullMarked;
