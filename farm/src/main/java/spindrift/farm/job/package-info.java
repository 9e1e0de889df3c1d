/**
 * The definition of a render job: which frames of which film, with what settings, to which files. A job is fully
 * validated before anything is rendered, and needs no device.
 */
@NullMarked
package spindrift.farm.job;

import org.jspecify.annotations.NullMarked;
