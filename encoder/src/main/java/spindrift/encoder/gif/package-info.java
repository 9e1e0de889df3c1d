/** Writing animated GIFs with FFmpeg: a palette for each shot, a dither that stays still, and times in hundredths of a second. */
@NullMarked
package spindrift.encoder.gif;

import org.jspecify.annotations.NullMarked;
