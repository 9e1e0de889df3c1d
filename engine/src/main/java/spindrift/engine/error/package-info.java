/**
 * The two kinds of failure that users are told about: bad input and a failing machine.
 * Each message is a sentence with the cause and the cure.
 */
@NullMarked
package spindrift.engine.error;

import org.jspecify.annotations.NullMarked;
