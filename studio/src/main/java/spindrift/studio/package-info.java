/**
 * The director's tools, which answer a question about a film in seconds.
 * Those that need pictures ask for them through a small interface.
 */
@NullMarked
package spindrift.studio;

import org.jspecify.annotations.NullMarked;
