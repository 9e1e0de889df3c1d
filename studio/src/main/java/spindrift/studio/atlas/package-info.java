/** Maps a region of a world as tiles, a JSON file and a page. It needs no device. */
@NullMarked
package spindrift.studio.atlas;

import org.jspecify.annotations.NullMarked;
