/** Writing WAV files, without FFmpeg. */
@NullMarked
package spindrift.encoder.wav;

import org.jspecify.annotations.NullMarked;
