/** Bakes the textures of particles' sprites, on the CPU. */
@NullMarked
package spindrift.engine.particle.texture;

import org.jspecify.annotations.NullMarked;
