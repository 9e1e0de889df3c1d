/** The script that a new film starts from. */
@NullMarked
package spindrift.studio.starter;

import org.jspecify.annotations.NullMarked;
