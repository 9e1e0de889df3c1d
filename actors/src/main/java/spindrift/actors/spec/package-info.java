/** Ships, props and wildlife as a script describes them. */
@NullMarked
package spindrift.actors.spec;

import org.jspecify.annotations.NullMarked;
