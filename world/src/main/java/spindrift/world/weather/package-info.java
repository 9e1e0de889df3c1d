/** A scene's weather, natural and scripted. */
@NullMarked
package spindrift.world.weather;

import org.jspecify.annotations.NullMarked;
