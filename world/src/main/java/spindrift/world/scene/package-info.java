/**
 * A film as plain data: scenes say what happens, and shots say how it is filmed.
 * It holds no code, and is saved as versioned JSON.
 */
@NullMarked
package spindrift.world.scene;

import org.jspecify.annotations.NullMarked;
