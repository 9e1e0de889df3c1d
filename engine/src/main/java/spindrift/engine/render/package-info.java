/**
 * What render passes share: the view, the lighting and the scene's buffers. The sky computes the lighting, and every
 * surface reads it.
 */
@NullMarked
package spindrift.engine.render;

import org.jspecify.annotations.NullMarked;
