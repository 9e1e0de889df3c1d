/** Output formats, file name patterns, image sequences, and the bounded queue between the renderer and its sinks. */
@NullMarked
package spindrift.encoder.output;

import org.jspecify.annotations.NullMarked;
