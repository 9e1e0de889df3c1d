/**
 * Image metrics, which measure a frame's quality, where FLIP says only whether it changed. They need only 8-bit pixels,
 * so they work on any image.
 */
@NullMarked
package spindrift.golden.metric;

import org.jspecify.annotations.NullMarked;
