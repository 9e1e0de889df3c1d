package spindrift.actors.brig;

import spindrift.actors.model.Joint;
import spindrift.actors.parts.GridMesh;
import spindrift.actors.parts.Texel;
import spindrift.core.math.Scalars;
import spindrift.core.math.Vec3;

/** The shape of a square sail: full, luffing, aback, slack, clewed up or furled on its yard. */
record SquareSail(Yard yard) implements SailShape {
    /** The height of the courses' clews above the deck. */
    private static final double CLEW_M = 2.9;

    /** The lashings round a furled sail, on each side. */
    private static final int GASKETS = 4;

    @Override
    public SailCut cut() {
        return switch (yard.tier()) {
            case COURSE -> SailCut.COURSE;
            case TOPSAIL -> SailCut.TOPSAIL;
            case TOPGALLANT -> SailCut.TOPGALLANT;
        };
    }

    @Override
    public RigFrame frame() {
        return yard.frame();
    }

    @Override
    public GridMesh.Surface<Vec3> surface(RigPose pose) {
        return new Posed(yard, cut(), pose)::at;
    }

    /** The sail in one pose. It is worked out in its yard's frame, from the yard's middle. */
    private static final class Posed {
        private final Yard yard;
        private final Joint frame;
        private final ClothWaves waves;
        private final double headM;
        private final Vec3 portClewM;
        private final Vec3 starboardClewM;
        private final double sizeM;
        private final Joint toYard;

        /** How far it is sheeted home, and how far it is loosed from its roll. */
        private final double sheeted;

        private final double loosed;

        /** Its belly, which is negative when it is aback, and the strengths of its flogging and its folds. */
        private final double belly;

        private final double flogging;
        private final double slack;
        private final double fallen;

        /** How much of the wind along the yard is to starboard, from 0 to 1. */
        private final double toStarboard;

        Posed(Yard yard, SailCut cut, RigPose pose) {
            this.yard = yard;
            frame = yard.frame()
                    .standing()
                    .apply(pose)
                    .after(RigJoints.carrying(Joint.IDENTITY, Vec3.ZERO, yard.restAt(0)));
            toYard = frame.inverse().orElseThrow();
            headM = cut.headM() / 2 * yard.mast().size;
            double spread = yard.spread(pose);
            fallen = yard.frame().fallen(pose);
            // A sail loses its sheets unless the yard below falls with it.
            boolean sheetsHold = yard.below()
                    .flatMap(lower -> lower.frame().fall().apply(pose))
                    .isPresent();
            sheeted = Scalars.smoothstep(0.15, 0.9, spread) * (1 - fallen * (sheetsHold ? 0.18 : 0.75));
            loosed = Scalars.smoothstep(0, 0.3, spread);
            portClewM = clewM(cut, pose, -1);
            starboardClewM = clewM(cut, pose, 1);
            sizeM = 0.5 * cut.footM() * yard.mast().size;

            double fill = pose.controls.fill() * (1 - fallen);
            double pressure = pose.pressure * (1 - fallen * fallen);
            belly = pressure * fill;
            flogging = pressure * Math.max(Scalars.smoothstep(0.9, 0.1, Math.abs(fill)), 0.5 * (1 - sheeted));
            slack = (1 - pose.pressure) * (1 - pose.pressure);
            toStarboard = Scalars.smoothstep(
                    -1, 1, pose.controls.windMps().atHeight(0).dot(frame.x()));
            waves = new ClothWaves(pose.controls.timeS(), yard.pivotM().y());
        }

        /** Returns where a clew is sheeted: to the yard below, or for a course, over the rail. */
        private Vec3 clewM(SailCut cut, RigPose pose, int side) {
            double outM = side * cut.footM() / 2 * yard.mast().size;
            double dropM = yard.pivotM().y() - BrigLines.deck(0, yard.mast().zM).y() - CLEW_M;

            return yard.below()
                    .map(lower -> toYard.transformPoint(
                                    lower.point(outM / lower.armM()).standingAt(pose))
                            .plus(new Vec3(0, 0.3, 0)))
                    .orElse(new Vec3(0.92 * outM, -dropM, 0.35));
        }

        Vec3 at(double across, double down) {
            double out = 2 * across - 1;
            Vec3 ownM = loosed == 0 ? furled(out, down) : hanging(out, down);
            return frame.transformPoint(
                    loosed > 0 && loosed < 1 ? furled(out, down).mix(ownM, loosed) : ownM);
        }

        private Vec3 hanging(double out, double down) {
            double inner = 1 - out * out;
            double radiusM = yard.radiusM(out);
            Vec3 bentM = new Vec3(out * headM, 0.4 * radiusM, -radiusM);
            Vec3 footM = portClewM.mix(starboardClewM, (out + 1) / 2);
            // The foot is cut in an arch, to clear the stays. Buntlines haul it up to the yard in bights.
            double roach = 0.13 * inner * (0.55 + 0.45 * Math.abs(belly));
            double bight = 0.1 + 0.12 * Math.abs(StrictMath.sin(Scalars.TAU * out)) * (0.5 + inner);
            Vec3 hauledM = new Vec3(out * headM * 0.88, -bight * 0.8 * sizeM, -0.3);
            Vec3 flatM = bentM.mix(hauledM.mix(footM.plus(Vec3.UP.times(-roach * footM.y() * down)), sheeted), down);
            double arch = StrictMath.sin(Math.PI * StrictMath.pow(down, 1.2));
            double free = arch * (0.42 + 0.58 * inner) + 0.62 * down * down * inner;
            double xM = out * sizeM;
            double downM = down * sizeM;
            double forwardM =
                    sizeM * (0.25 + 0.75 * sheeted) * free * (0.31 * belly + 0.008 * belly * waves.swelling(xM, downM));
            if (flogging > 0) {
                double wave = Scalars.mix(waves.flogging(-xM, downM), waves.flogging(xM, downM), toStarboard);
                forwardM += 0.115 * sizeM * flogging * Math.min(1.6 * free, 1) * (wave + 0.5);
            }
            forwardM += slack * Math.min(2 * free, 1) * (0.12 + 0.13 * waves.folds(xM, downM));
            if (fallen > 0) {
                forwardM += fallen * Math.min(2 * free, 1) * (0.6 * waves.crumples(xM, downM) - 0.35);
            }
            double gathered = (1 - sheeted) * arch * (1 - 0.6 * fallen);
            if (gathered > 0) {
                forwardM += gathered
                        * (0.35 + 0.2 * StrictMath.sin(17 * down + 2.5 * StrictMath.cos(2 * Scalars.TAU * out)));
            }
            // Cloth does not stretch, so a belly draws the leeches in.
            double drawnIn = 1
                    - arch
                            * (0.06 * Math.abs(belly)
                                    + fallen * (0.2 + 0.1 * StrictMath.sin(7 * down + 2 * out + sizeM)));
            Vec3 freeM =
                    new Vec3(flatM.x() * drawnIn, flatM.y() - gathered * bight * 0.35 * sizeM, flatM.z() - forwardM);
            return freeM.mix(draped(freeM), Math.min(8 * down, 1));
        }

        /** Returns a point pushed forward, if need be, so that the cloth lies against the mast and the shrouds. */
        private Vec3 draped(Vec3 freeM) {
            Mast mast = yard.mast();
            double yM = frame.transformPoint(freeM).y();
            Vec3 axisM = mast.foremost(yM);
            // The top, the cap and the crosstrees stand out ahead of the mast.
            double topM = 0.45 * Scalars.smoothstep(1.6, 0.5, Math.abs(yM - mast.topM()))
                    + 0.25
                            * Scalars.smoothstep(
                                    1.4,
                                    0.5,
                                    Math.min(Math.abs(yM - mast.capM()), Math.abs(yM - mast.crosstreesM() - 0.5)));
            double zM = against(freeM.x(), freeM.z(), axisM, 0.29 - 0.007 * yM + topM, 0.42);
            double spreadM = StandingRigging.spreadM(mast, yM);
            for (int side = -1; side <= 1; side += 2) {
                zM = against(freeM.x(), zM, axisM.plus(new Vec3(side * spreadM, 0, 0.3)), 0, 0.8);
            }
            return new Vec3(freeM.x(), freeM.y(), zM);
        }

        /** Returns a z held ahead of an obstacle, from which the cloth falls away at a slope on each side. */
        private double against(double xM, double zM, Vec3 obstacleM, double radiusM, double slope) {
            Vec3 ownM = toYard.transformPoint(obstacleM);
            double asideM = xM - ownM.x();
            double limitM = ownM.z() - radiusM - 0.12 + slope * (Math.sqrt(asideM * asideM + 0.09) - 0.3);
            double blendM = Math.max(0.5 - Math.abs(zM - limitM), 0);
            return Math.min(zM, limitM) - blendM * blendM / 2;
        }

        private Vec3 furled(double out, double down) {
            double pinch = 0.56 + 0.5 * Math.sqrt(Math.abs(StrictMath.sin(Math.PI * GASKETS * out)));
            double inner = 1 - out * out;
            double lump = 1 + 0.35 * Texel.noise(0.4 * out + sizeM, 1.3 * down);
            double rollM = sizeM
                    * (0.008 + 0.026 * Math.sqrt(inner) + 0.014 * inner * inner * inner * inner)
                    * pinch
                    * lump
                    * (0.85 + 0.15 * down);
            double angle = 2.3 * Math.PI * down + 0.5;
            double yardM = yard.radiusM(out);
            return new Vec3(
                    out * headM,
                    0.2 * yardM + rollM * (StrictMath.sin(angle) - 0.1),
                    rollM * (StrictMath.cos(angle) - 0.55) - 0.6 * yardM);
        }
    }
}
