/**
 * A job's artifacts, which are its images and video segments, and the planning of those that are missing. Each carries
 * its own fingerprint and checksum, so resuming needs no database.
 */
@NullMarked
package spindrift.farm.artifact;

import org.jspecify.annotations.NullMarked;
