/** Text alignment and the bundled fonts, as plain data. */
@NullMarked
package spindrift.core.text;

import org.jspecify.annotations.NullMarked;
