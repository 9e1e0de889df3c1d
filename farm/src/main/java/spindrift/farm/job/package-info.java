/**
 * What a render is: which frames of which film, with what settings, to which files.
 * A job is checked whole before anything is rendered, and needs no OpenGL.
 */
@NullMarked
package spindrift.farm.job;

import org.jspecify.annotations.NullMarked;
