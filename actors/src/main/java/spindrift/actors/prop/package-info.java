/** Props: users' models that float, stand on the ground or follow keys. */
@NullMarked
package spindrift.actors.prop;

import org.jspecify.annotations.NullMarked;
