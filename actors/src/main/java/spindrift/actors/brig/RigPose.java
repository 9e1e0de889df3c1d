package spindrift.actors.brig;

import java.util.List;
import java.util.Optional;
import spindrift.core.math.Scalars;
import spindrift.core.math.Vec2;
import spindrift.core.math.Vec3;

/** A brig's controls, with what several parts of her rig derive from them. */
final class RigPose {
    /** The apparent wind in which a sail takes half of its full belly. */
    private static final double HALF_BELLY_MPS = 2.6;

    final RigControls controls;

    /** How hard the wind presses on cloth, from 0 in a calm towards 1. */
    final double pressure;

    /** The side to which fore-and-aft sails lie, from -1 for port to 1 for starboard. */
    final double lee;

    /** The angle between the bow and where the apparent wind comes from, from 0 to 180. */
    final double windAngleDeg;

    private final List<FallingMast> falls;

    RigPose(RigControls controls) {
        this.controls = controls;
        Vec2 windMps = controls.windMps();
        double squared = windMps.dot(windMps);
        pressure = squared / (squared + HALF_BELLY_MPS * HALF_BELLY_MPS);
        windAngleDeg = StrictMath.toDegrees(StrictMath.atan2(Math.abs(windMps.x()), windMps.z()));
        // Dead before the wind the boom stays out to starboard, and gybes once she is a point by the lee.
        double acrossMps = windMps.x() + 0.2 * Math.max(-windMps.z(), 0);
        lee = StrictMath.tanh(9 * acrossMps / (windMps.length() + 1));
        falls = controls.breaks().stream()
                .map(broken -> new FallingMast(broken, controls))
                .toList();
    }

    /** Returns the fall that carries what is fixed to a mast at a height. */
    Optional<FallingMast> fallOf(Mast mast, double heightM) {
        return fallOf(mast).filter(fall -> fall.heightM < heightM);
    }

    /** Returns a mast's fall. It breaks only once. */
    Optional<FallingMast> fallOf(Mast mast) {
        return falls.stream().filter(fall -> fall.mast == mast).findFirst();
    }

    /** Returns how far one sail is set, given the range of the ship's own {@code set} over which it is spread. */
    double spread(double fromSet, double toSet) {
        return Scalars.clamp((controls.set() - fromSet) / (toSet - fromSet), 0, 1);
    }

    /** Returns the height of a point above the sea. */
    double altitudeM(Vec3 pointM) {
        return pointM.dot(controls.up()) - controls.seaM();
    }
}
