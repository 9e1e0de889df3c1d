/** A figure's skeleton, its inverse kinematics, and its motions as functions of time. */
@NullMarked
package spindrift.actors.figure.pose;

import org.jspecify.annotations.NullMarked;
