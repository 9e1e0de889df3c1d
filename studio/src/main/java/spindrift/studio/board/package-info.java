/** Quick drafts of a film's frames, and the contact sheet that is made of them. */
@NullMarked
package spindrift.studio.board;

import org.jspecify.annotations.NullMarked;
