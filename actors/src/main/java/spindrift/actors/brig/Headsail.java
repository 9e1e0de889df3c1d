package spindrift.actors.brig;

import spindrift.actors.parts.GridMesh;
import spindrift.actors.parts.Shapes;
import spindrift.core.math.Scalars;
import spindrift.core.math.Vec3;

/** The triangular sails on the stays between the foremast and the bowsprit. They are furled by hauling them down. */
enum Headsail implements SailShape {
    STAYSAIL(Mast.FORE.crosstreesM() - 0.2, 9.6, 0.74, 0.2, 3.9, 0),
    JIB(Mast.FORE.topmastCapM() - 0.2, 13.4, 0.8, 0.26, 4.2, 0.15),
    FLYING_JIB(Mast.FORE.topgallantHoundsM(), Spars.JIBBOOM_M, 0.8, 0.36, 3.7, 0.5);

    /** The fraction of the way up the stay at which the tack is made fast. */
    private static final double TACK = 0.025;

    private final double stayHeightM;
    private final double stayOutM;
    private final double hoist;

    /** The clew is this fraction of the way up the luff, and this far from it. */
    private final double clewShare;

    private final double widthM;
    private final double fromSet;

    Headsail(double stayHeightM, double stayOutM, double hoist, double clewShare, double widthM, double fromSet) {
        this.stayHeightM = stayHeightM;
        this.stayOutM = stayOutM;
        this.hoist = hoist;
        this.clewShare = clewShare;
        this.widthM = widthM;
        this.fromSet = fromSet;
    }

    RigFrame.FramePoint stayHead() {
        return RigFrame.on(Mast.FORE, Mast.FORE.axis(stayHeightM));
    }

    Vec3 stayFootM() {
        return Spars.bowsprit(stayOutM);
    }

    @Override
    public SailCut cut() {
        return SailCut.JIB;
    }

    /** Returns the hull's frame, since the sail drops on the bowsprit when its stay goes. */
    @Override
    public RigFrame frame() {
        return RigFrame.HULL;
    }

    @Override
    public GridMesh.Surface<Vec3> surface(RigPose pose) {
        RigFrame.FramePoint top = stayHead();
        double lostS = top.frame().fall().apply(pose).map(fall -> fall.ageS).orElse(0.0);
        double spread = pose.spread(fromSet, fromSet + 0.4) * Scalars.smoothstep(3, 0.2, lostS);
        double hoisted = Scalars.smoothstep(0.1, 1, spread);
        double loosed = Scalars.smoothstep(0, 0.3, spread);
        ForeAndAftCloth cloth = ForeAndAftCloth.of(pose, stayOutM, 0);
        ForeAndAftCloth gathered = new ForeAndAftCloth(
                cloth.waves(),
                cloth.belly() * hoisted,
                Math.max(cloth.flogging(), pose.pressure * (1 - hoisted)),
                cloth.slack(),
                0);
        Vec3 tackM = stayFootM().mix(top.restM(), TACK);
        Vec3 headM = tackM.mix(lostS > 3 ? top.restM() : top.at(pose), Scalars.mix(0.06, hoist, hoisted));
        double sheetDeg = cloth.belly() * Scalars.mix(22, 42, Scalars.smoothstep(40, 150, pose.windAngleDeg))
                + 4 * cloth.flogging() * cloth.waves().flogging(widthM, 0);
        Vec3 luff = top.restM().minus(tackM);
        Vec3 aft = Shapes.X_AXIS
                .cross(luff)
                .normalized()
                .plus(Shapes.X_AXIS.times(StrictMath.tan(StrictMath.toRadians(sheetDeg))))
                .normalized();
        Vec3 sheetedM = tackM.mix(headM, clewShare).plus(aft.times(widthM)).minus(Vec3.UP.times(0.7 * cloth.slack()));
        Vec3 clewM = Spars.bowsprit(stayOutM - 3).plus(Vec3.UP.times(0.4)).mix(sheetedM, hoisted);
        Vec3 outwards = headM.minus(tackM).cross(clewM.minus(tackM)).normalized();
        return (across, down) -> {
            Vec3 luffM = headM.mix(tackM, down);
            Vec3 leechM = headM.plus(aft.times(0.08)).mix(clewM, down);
            double free = Math.min(1, 4 * down * (1 - down) + 2.4 * down * across * (1 - across));
            double offsetM = gathered.offsetM(across, 1.5 * widthM * Math.sqrt(down), 13 * down, free);
            Vec3 setM = luffM.mix(leechM, across).plus(outwards.times(offsetM));
            return loosed == 1 ? setM : furled(across, down).mix(setM, loosed);
        };
    }

    private Vec3 furled(double across, double down) {
        Vec3 endM = stayFootM();
        Vec3 axisM = endM.mix(Spars.bowsprit(stayOutM - 3), 0.95 * across);
        double rollM = (0.02 + 0.19 * Math.sqrt(4 * across * (1 - across)))
                * (0.75 + 0.25 * Math.abs(StrictMath.sin(4 * Math.PI * across)));
        double angle = 2.2 * Math.PI * down;
        return axisM.plus(new Vec3(rollM * StrictMath.sin(angle), 0.24 + rollM * StrictMath.cos(angle), 0));
    }
}
