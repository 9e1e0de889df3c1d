/** The values that a script passes to a word, read without Groovy. */
@NullMarked
package spindrift.core.script;

import org.jspecify.annotations.NullMarked;
