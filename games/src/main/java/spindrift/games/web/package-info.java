/** Web games, in Chromium. */
@NullMarked
package spindrift.games.web;

import org.jspecify.annotations.NullMarked;
