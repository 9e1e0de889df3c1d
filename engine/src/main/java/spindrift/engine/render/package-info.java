/**
 * What every pass shares on the GPU: the view, the lighting and the scene's buffers.
 * The sky fills in the lighting, and every surface reads it.
 */
@NullMarked
package spindrift.engine.render;

import org.jspecify.annotations.NullMarked;
