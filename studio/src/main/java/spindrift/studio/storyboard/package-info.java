/** Draft frames, and the storyboard contact sheet that is made of them. */
@NullMarked
package spindrift.studio.storyboard;

import org.jspecify.annotations.NullMarked;
