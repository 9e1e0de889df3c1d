/**
 * The director's tools: atlas, scout, storyboard, preview and lint. Those that need images get them through a small
 * interface.
 */
@NullMarked
package spindrift.studio;

import org.jspecify.annotations.NullMarked;
