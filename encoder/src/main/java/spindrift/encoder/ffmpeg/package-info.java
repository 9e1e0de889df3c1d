/**
 * A thin layer over FFmpeg's bindings: loading, errors, and closeable native handles. Nothing may use avdevice, which
 * needs sound and display libraries that a render node lacks.
 */
@NullMarked
package spindrift.encoder.ffmpeg;

import org.jspecify.annotations.NullMarked;
