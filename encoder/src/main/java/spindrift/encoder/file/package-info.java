/** The marks by which Spindrift recognises and verifies the media files that it wrote. */
@NullMarked
package spindrift.encoder.file;

import org.jspecify.annotations.NullMarked;
