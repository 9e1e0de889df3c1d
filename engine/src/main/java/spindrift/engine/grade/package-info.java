/** What a colourist does to a picture, as plain data: white balance, tone, grain, bars and look-up tables. */
@NullMarked
package spindrift.engine.grade;

import org.jspecify.annotations.NullMarked;
