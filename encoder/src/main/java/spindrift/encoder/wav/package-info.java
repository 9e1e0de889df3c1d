/**
 * Sound alone, as a WAV file.
 * It is written without FFmpeg.
 */
@NullMarked
package spindrift.encoder.wav;

import org.jspecify.annotations.NullMarked;
