/** A render job: its film, frames, settings and files. It is fully validated before rendering, with no device. */
@NullMarked
package spindrift.farm.job;

import org.jspecify.annotations.NullMarked;
