package spindrift.actors.parts;

import java.util.List;
import java.util.function.DoubleFunction;
import spindrift.core.math.Pose;
import spindrift.core.math.Vec3;

/** Builds the larger fittings that several ships have. Each is added at its builder's origin. */
public final class ShipFittings {
    private static final int CABLE_LINKS = 44;
    private static final double BATTEN_PITCH_M = 0.125;

    private ShipFittings() {}

    /** Adds a ridged skylight with portholes. */
    public static void skylight(PartBuilder deck) {
        deck.in(Paint.TEAK).box(0, 0.15, 0, 1.1, 0.5, 1.6);
        PartBuilder slope = deck.paired().at(Pose.of(new Vec3(0.3, 0.48, 0), 0, 0, 18));
        slope.in(Paint.TEAK).box(0, -0.03, 0, 0.66, 0.12, 1.7);
        for (int light = -1; light <= 1; light++) {
            Fittings.porthole(slope.at(Pose.of(new Vec3(0, 0.03, 0.52 * light), 0, -90, 0)), 0.13);
        }
    }

    public static void wheel(PartBuilder deck) {
        PartBuilder hub =
                deck.in(Paint.TEAK).box(0, 0.6, -0.16, 0.24, 1.2, 0.22).at(0, 1.22, 0);
        hub.in(Paint.PINE)
                .tube(Shapes.ring(0.42, 24), 0.03)
                .in(Paint.BRASS)
                .latheAboutZ(0, -0.3, 0.08, -0.28, 0.08, 0.04, 0, 0.07);
        for (Vec3 handle : Shapes.ring(0.58, 8).subList(0, 8)) {
            hub.in(Paint.PINE).rod(Vec3.ZERO, handle, 0.02);
        }
    }

    /** Adds the hood over the ladder to the forecastle, which slopes down towards the bow. */
    public static void companion(PartBuilder deck) {
        DoubleFunction<Vec3> edge = along -> new Vec3(
                0.42,
                1.05 * StrictMath.pow(StrictMath.sin(along * Math.PI / 2), 0.7),
                0.5 - 1.05 * StrictMath.cos(along * Math.PI / 2));
        PartBuilder hood = deck.in(Paint.WHITE.riveted());
        hood.paired().add(GridMesh.of(10, 2, (along, up) -> {
            Vec3 topM = edge.apply(1 - along);
            return topM.minus(Vec3.UP.times(topM.y() * (1 - up)));
        }));
        hood.add(GridMesh.of(10, 2, (along, across) -> edge.apply(along).minus(new Vec3(0.84 * (1 - across), 0, 0))));
        deck.paired().in(Paint.TEAK).tube(Shapes.curve(10, edge), 0.03);
        PartBuilder doors =
                deck.in(Paint.TEAK).box(0, 0.53, 0.5, 0.9, 1.1, 0.06).paired();
        Fittings.frame(doors.in(Paint.PINE).at(0.21, 0.58, 0.52), 0.26, 0.72);
    }

    public static void windlass(PartBuilder deck) {
        deck.in(Paint.BLACK).box(0, 0.03, 0, 1.3, 0.14, 0.9);
        PartBuilder side = deck.paired();
        side.in(Paint.GREEN).box(0.5, 0.36, 0, 0.09, 0.66, 0.5);
        PartBuilder axle = side.facing(new Vec3(0, 0.5, 0), Shapes.X_AXIS);
        axle.in(Paint.BLACK).latheAboutZ(0.38, 0, 0.38, 0.04, 0.1, 0.05);
        axle.in(Paint.IRON)
                .latheAboutZ(
                        0.1, 0.05, 0.25, 0.18, 0.16, 0.28, 0.25, 0.38, 0.06, 0.4, 0.06, 0.6, 0.18, 0.6, 0.11, 0.74,
                        0.17, 0.9, 0, 0.9);
        Vec3 fromM = new Vec3(0.28, 0.68, -0.05);
        Vec3 run = new Vec3(0.55, 0.08, -1.7).minus(fromM);
        List<Vec3> oval = Shapes.ring(1, 6).stream()
                .map(point -> new Vec3(0.045 * point.y(), 0, 0.085 * point.x()))
                .toList();
        for (int link = 0; link < 15; link++) {
            Pose pose =
                    Pose.of(fromM.plus(run.times(link / 14.0)), run.flat().bearingDeg(), run.elevationDeg(), 90 * link);
            side.in(Paint.IRON).at(pose).tube(oval, 0.016);
        }
    }

    /** Adds an anchor that hangs from a hawse pipe at the builder's origin. */
    public static void anchor(PartBuilder hawse) {
        PartBuilder iron = hawse.in(new Paint(Finish.CLOTH, 0.06, 0.04, 0.03)).at(0, 0, 0.13);
        iron.tube(Shapes.ring(0.1, 12), 0.028).box(0, -0.62, 0, 0.1, 1.1, 0.09);
        List<Vec3> arms = Shapes.curve(12, along -> {
            double angle = 2.6 * along - 1.3;
            return new Vec3(0.55 * StrictMath.sin(angle), -0.6 - 0.58 * StrictMath.cos(angle), 0);
        });
        iron.add(Shapes.tube(arms, along -> 0.075 - 0.07 * Math.abs(along - 0.5)));
        iron.paired().at(Pose.of(new Vec3(0.47, -0.9, 0), 0, 0, 22)).lathe(0, -0.05, 0.12, 0.06, 0, 0.36);
        iron.rod(new Vec3(-0.4, -0.24, 0.03), new Vec3(0.4, -0.24, 0.03), 0.034);
    }

    /** Adds a chain that leads forward and down from a hawse pipe, into the water. */
    public static void cable(PartBuilder parts, Vec3 pipeM) {
        Vec3 hawseM = pipeM.plus(new Vec3(0.06, 0, 0));
        List<Vec3> path = Shapes.curve(
                CABLE_LINKS,
                along -> hawseM.plus(new Vec3(0.9 * along, -5.2 * along + 1.2 * along * along, -5 * along)));
        List<Vec3> link = Shapes.ring(0.055, 8).stream()
                .map(point -> new Vec3(point.x(), 0, 1.8 * point.y()))
                .toList();
        for (int index = 0; index < CABLE_LINKS; index++) {
            parts.facing(path.get(index), path.get(index + 1).minus(path.get(index)))
                    .at(Pose.of(Vec3.ZERO, 0, 0, 90 * index))
                    .in(Paint.IRON.times(1.6))
                    .tube(link, 0.024);
        }
    }

    public static void sidelightScreen(PartBuilder shelf, Paint screen) {
        shelf.in(screen)
                .box(0, 0, 0, 0.3, 0.04, 0.95)
                .box(-0.14, 0.2, 0, 0.03, 0.42, 0.95)
                .box(0, 0.2, 0.46, 0.3, 0.42, 0.03);
    }

    public static void hawsePipe(PartBuilder side) {
        side.in(Paint.IRON).latheAboutZ(0.24, 0, 0.22, 0.06, 0.15, 0.06, 0.12, 0.01, 0, 0.01);
    }

    /** Adds a screw with four blades, whose shaft runs forward. */
    public static void screw(PartBuilder shaft) {
        PartBuilder hub = shaft.in(Paint.BRASS.times(0.5)).latheAboutZ(0.13, -0.6, 0.15, 0.1, 0.09, 0.27, 0, 0.33);
        GridMesh blade = GridMesh.of(6, 2, (out, across) -> {
            double chordM = 0.42 * (across - 0.5) * Math.sqrt(1 - StrictMath.pow(1.8 * out - 0.8, 2) + 1e-9);
            return new Vec3(chordM, 0.1 + 0.52 * out, 0.6 * chordM);
        });
        for (int rollDeg = 45; rollDeg < 360; rollDeg += 90) {
            hub.at(Pose.of(Vec3.ZERO, 0, 0, rollDeg)).add(blade).add(blade.flipped());
        }
    }

    /** Adds an engine-room telegraph, whose dial faces to starboard. */
    public static void telegraph(PartBuilder deck) {
        PartBuilder brass = deck.in(Paint.BRASS).lathe(0.13, 0, 0.06, 0.1, 0.05, 1);
        brass.facing(new Vec3(-0.07, 1.12, 0), Shapes.X_AXIS)
                .latheAboutZ(0, 0, 0.16, 0, 0.16, 0.15, 0.135, 0.15)
                .in(Paint.WHITE)
                .latheAboutZ(0.14, 0.14, 0, 0.14);
        brass.in(Paint.BLACK).rod(new Vec3(0.09, 1.12, 0), new Vec3(0.09, 1.36, -0.16), 0.014);
    }

    /** Adds a bell, with its lip at the origin. */
    public static void bell(PartBuilder lip) {
        lip.in(Paint.BRASS).lathe(0, 0.02, 0.12, 0, 0.085, 0.06, 0.07, 0.17, 0.015, 0.22, 0.015, 0.36);
    }

    /** Adds a hatch 0.3 m high, with a grating over the dark hold. */
    public static void grating(PartBuilder deck, double widthM, double lengthM) {
        double x = widthM / 2 - 0.05;
        double z = lengthM / 2 - 0.05;
        deck.in(Paint.TAR.times(0.2)).box(0, 0.08, 0, 2 * x, 0.24, 2 * z);
        deck.in(Paint.TEAK)
                .box(0, 0.12, -z, widthM, 0.37, 0.1)
                .box(0, 0.12, z, widthM, 0.37, 0.1)
                .paired()
                .box(x, 0.12, 0, 0.1, 0.36, 2 * z);
        PartBuilder battens = deck.in(Paint.DEAL.times(1.3));
        long along = Math.round(2 * z / BATTEN_PITCH_M);
        for (int batten = 1; batten < along; batten++) {
            double atM = z * (2.0 * batten / along - 1);
            battens.bar(List.of(new Vec3(-x, 0.265, atM), new Vec3(x, 0.265, atM)), 0.055, 0.04);
        }
        long across = Math.round(2 * x / BATTEN_PITCH_M);
        for (int batten = 1; batten < across; batten++) {
            double atM = x * (2.0 * batten / across - 1);
            battens.bar(List.of(new Vec3(atM, 0.27, -z), new Vec3(atM, 0.27, z)), 0.055, 0.04);
        }
    }
}
