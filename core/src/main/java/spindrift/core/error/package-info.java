/** The two kinds of error that users see: bad input and machine failure. Each message gives the cause and the fix. */
@NullMarked
package spindrift.core.error;

import org.jspecify.annotations.NullMarked;
