package spindrift.actors.brig;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import spindrift.actors.model.Joint;
import spindrift.core.math.Pose;
import spindrift.core.math.Scalars;
import spindrift.core.math.Vec3;

/** One of the six yards. At rest it is square and hoisted. */
record Yard(Mast mast, Tier tier) {
    static final List<Yard> ALL = Arrays.stream(Mast.values())
            .flatMap(mast -> Arrays.stream(Tier.values()).map(tier -> new Yard(mast, tier)))
            .toList();

    /**
     * The yards of a mast, from the lowest, with the mainmast's measurements. Sail is made in the usual order, with the
     * topsails first and the courses last.
     */
    enum Tier {
        COURSE(11.9, 11.9, 8, 0.17, 0.55, 1, 1),
        TOPSAIL(21.3, 16.1, 6, 0.125, 0, 0.45, 0.94),
        TOPGALLANT(27.5, 24.4, 4.05, 0.08, 0.35, 0.8, 0.87);

        private final double hoistedM;
        private final double loweredM;
        private final double armM;
        private final double radiusM;
        private final double fromSet;
        private final double toSet;

        /** The fraction of the lower yard's angle to which it is braced. */
        private final double bracing;

        Tier(
                double hoistedM,
                double loweredM,
                double armM,
                double radiusM,
                double fromSet,
                double toSet,
                double bracing) {
            this.hoistedM = hoistedM;
            this.loweredM = loweredM;
            this.armM = armM;
            this.radiusM = radiusM;
            this.fromSet = fromSet;
            this.toSet = toSet;
            this.bracing = bracing;
        }
    }

    /** Returns the distance from its middle to each end. */
    double armM() {
        return tier.armM * mast.size;
    }

    /** Returns its radius at a fraction of the way out to either end. */
    double radiusM(double out) {
        return tier.radiusM * (1 - 0.58 * out * out);
    }

    /** Returns the point of the mast's axis about which it swings. */
    Vec3 pivotM() {
        return mast.axis(tier.hoistedM * mast.size);
    }

    /** Returns how far its axis is ahead of the mast's. */
    double offsetM() {
        return mast.radiusM(pivotM().y()) + tier.radiusM + (tier == Tier.COURSE ? 0.25 : 0.06);
    }

    /** Returns the point of its axis at rest, from -1 at the port end to 1 at the starboard end. */
    Vec3 restAt(double out) {
        return pivotM().plus(new Vec3(out * armM(), 0, -offsetM()));
    }

    RigFrame.FramePoint point(double out) {
        return frame().point(restAt(out));
    }

    Optional<Yard> below() {
        return switch (tier) {
            case COURSE -> Optional.empty();
            case TOPSAIL -> Optional.of(new Yard(mast, Tier.COURSE));
            case TOPGALLANT -> Optional.of(new Yard(mast, Tier.TOPSAIL));
        };
    }

    /** Returns how far its sail is set, from 0 to 1. */
    double spread(RigPose pose) {
        return pose.spread(tier.fromSet, tier.toSet);
    }

    RigFrame frame() {
        return new RigFrame(this::standing, pose -> pose.fallOf(mast, pivotM().y()));
    }

    private Joint standing(RigPose pose) {
        double fallen =
                pose.fallOf(mast, pivotM().y()).map(fall -> fall.progress).orElse(0.0);
        double hoist = Scalars.smoothstep(0.3, 1, spread(pose));
        double yM = mast.size * Scalars.mix(tier.loweredM, tier.hoistedM, hoist);
        double braceDeg = tier.bracing * pose.controls.braceDeg() * (1 - fallen);
        // With their braces gone, the yards of a fallen mast lie askew.
        double askewDeg = fallen * 170 * (tier.radiusM - 0.13) * (mast == Mast.FORE ? 1 : -1.3);
        return Joint.moving(pivotM(), Pose.of(mast.axis(yM), braceDeg, 0, askewDeg));
    }
}
