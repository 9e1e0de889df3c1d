/**
 * Where frames go: formats, file name patterns, numbered sequences on disk,
 * and the bounded queue that lets a sink work beside the renderer.
 */
@NullMarked
package spindrift.encoder.output;

import org.jspecify.annotations.NullMarked;
