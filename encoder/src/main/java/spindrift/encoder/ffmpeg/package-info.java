/**
 * FFmpeg's own bindings: loading them, their errors, and their handles as closeable objects.
 * Nothing may touch avdevice, which needs sound and display libraries that a render node lacks.
 */
@NullMarked
package spindrift.encoder.ffmpeg;

import org.jspecify.annotations.NullMarked;
