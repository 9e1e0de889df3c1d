/** The entry point, which joins the game to the adapter. */
@NullMarked
package example;

import org.jspecify.annotations.NullMarked;
