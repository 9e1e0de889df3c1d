/** What render passes share: the view, the scene's buffers, and the lighting that the sky computes. */
@NullMarked
package spindrift.engine.render;

import org.jspecify.annotations.NullMarked;
