package spindrift.actors.brig;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import spindrift.actors.model.Joint;
import spindrift.actors.model.Material;
import spindrift.actors.model.Submesh;
import spindrift.actors.model.SubmeshBuilder;
import spindrift.actors.model.SurfaceShading;
import spindrift.actors.parts.GridMesh;
import spindrift.actors.parts.Texel;
import spindrift.core.cache.Caches;
import spindrift.core.math.Rgb;
import spindrift.core.math.Scalars;
import spindrift.core.math.Vec2;
import spindrift.core.math.Vec3;
import spindrift.core.noise.Hash;

/**
 * Builds the brig's sails, with their reef points and the ropes that are sewn or bent to them. A sail is modelled flat,
 * and each of its vertices has a joint of its own.
 */
final class Sails {
    /** The colours of canvas, from new to old. */
    static final List<Rgb> CANVAS = List.of(
            new Rgb(0.66, 0.6, 0.49), new Rgb(0.62, 0.52, 0.37), new Rgb(0.58, 0.54, 0.46), new Rgb(0.57, 0.46, 0.32));

    /** The fraction of light that canvas passes, for each unit that it reflects. */
    private static final double TRANSLUCENCY = 0.95;

    private static final int ROWS = SailCut.ROWS;

    /** Every brig shares these textures. */
    private static final Function<SailCut, Material> MATERIALS = Caches.memoize(
            SailCut.values().length,
            cut -> new Material(Rgb.WHITE, 0, 1, Rgb.BLACK, cut.maps(), 0, true)
                    .withShading(SurfaceShading.STANDARD.withTranslucency(TRANSLUCENCY)));

    private final RigBuilder rig;
    private final int canvas;
    private final Map<SailCut, SubmeshBuilder> cloths = new EnumMap<>(SailCut.class);

    private Sails(RigBuilder rig, int canvas) {
        this.rig = rig;
        this.canvas = canvas;
    }

    /** Adds the sails' ropes to a rig, and returns their cloth, in one of the colours of {@link #CANVAS}. */
    static List<Submesh> build(RigBuilder rig, int canvas) {
        Sails sails = new Sails(rig, canvas);
        Yard.ALL.forEach(sails::square);
        for (Headsail sail : Headsail.values()) {
            sails.add(sail, 12, false);
            for (int side = -1; side <= 1; side += 2) {
                RunningRigging.line(rig, sail.point(1, 1), RunningRigging.rail(-13.1, side), 0.02);
            }
        }
        sails.add(new Spanker(), 28, false);
        return sails.cloths.values().stream().map(SubmeshBuilder::build).toList();
    }

    private void square(Yard yard) {
        SquareSail sail = new SquareSail(yard);
        int columns = 32;
        int first = add(sail, columns, (yard.mast().number + canvas) % 2 == 0);
        for (int column = 8; column < columns; column += 8) {
            ropeAlong(
                    GridMesh.of(columns, ROWS, sail.cut()::flatM),
                    first,
                    nodesDown(column),
                    new Vec3(0, 0, -0.03),
                    0.009);
        }
        for (int side = -1; side <= 1; side += 2) {
            RigFrame.FramePoint clew = sail.point((side + 1) / 2.0, 1);
            RunningRigging.line(rig, clew, yard.point(0.12 * side), 0.02);
            if (yard.below().isPresent()) {
                RunningRigging.line(rig, clew, yard.below().orElseThrow().point(0.95 * side), 0);
            } else {
                double zM = yard.mast().zM;
                RunningRigging.line(rig, clew, RunningRigging.rail(zM + 8.2, side), 0.025);
                RunningRigging.line(rig, clew, RunningRigging.rail(Math.max(zM - 6.5, -12.6), side), 0.025);
            }
        }
    }

    /** Adds a sail, and returns its first joint. A {@code mirrored} one has its patches on the other side. */
    private int add(SailShape sail, int columns, boolean mirrored) {
        SailCut cut = sail.cut();
        GridMesh flat = GridMesh.of(columns, ROWS, cut::flatM);
        int first = rig.joints.addAll((columns + 1) * (ROWS + 1), pose -> joints(sail, flat, pose));
        SubmeshBuilder cloth = cloths.computeIfAbsent(cut, any -> new SubmeshBuilder(MATERIALS.apply(cut)));
        double age = Hash.unit(Hash.of(canvas, first));
        Rgb colour = CANVAS.get(canvas).mix(new Rgb(0.48, 0.39, 0.28), 0.45 * age * age);
        RigBuilder.addGrid(cloth, flat, (i, j) -> {
            Vec3 atM = flat.point(i, j);
            Vec2 uv = cut.uv(mirrored ? flat.point(columns - i, j) : atM);
            double grime = Texel.noise(atM.x() / 30 + 9 * age, atM.y() / 30);
            // The yard, the mast and the sails about it hide most sky from the middle of its head.
            double middle = 4.0 * i * (columns - i) / (columns * columns);
            double sky = 0.98 - (0.2 + 0.25 * middle) * Scalars.smoothstep(0.6 * ROWS, 0, j) - 0.12 * middle;
            return cloth.vertex(
                    atM, flat.normal(i, j), uv, colour.times(1 + 0.08 * grime), sky, first + i * (ROWS + 1) + j);
        });
        ropeAlong(flat, first, nodesDown(0), Vec3.ZERO, 0.018);
        ropeAlong(flat, first, nodesDown(columns), Vec3.ZERO, 0.018);
        ropeAlong(
                flat,
                first,
                IntStream.rangeClosed(0, columns).map(column -> column * (ROWS + 1) + ROWS),
                Vec3.ZERO,
                0.018);
        for (int row : cut.reefRows()) {
            for (int column = 1; column < columns; column++) {
                reefPoint(flat.point(column, row), first + column * (ROWS + 1) + row);
            }
        }
        return first;
    }

    /** Adds a rope along some of a sail's nodes, each numbered down its column and then across. */
    private void ropeAlong(GridMesh flat, int first, IntStream nodes, Vec3 offsetM, double radiusM) {
        int[] own = nodes.toArray();
        List<Vec3> path = Arrays.stream(own)
                .mapToObj(
                        node -> flat.point(node / (ROWS + 1), node % (ROWS + 1)).plus(offsetM))
                .toList();
        rig.wire(path, radiusM, RigBuilder.HEMP.times(1.3), step -> first + own[step]);
    }

    private static IntStream nodesDown(int column) {
        return IntStream.rangeClosed(0, ROWS).map(row -> column * (ROWS + 1) + row);
    }

    /** Adds a short line that hangs on both faces of a sail. */
    private void reefPoint(Vec3 atM, int joint) {
        double swingM = 0.08 * Texel.noise(atM.x(), atM.y());
        List<Vec3> path =
                List.of(atM.plus(new Vec3(swingM, -0.4, 0.07)), atM, atM.plus(new Vec3(-swingM, -0.4, -0.07)));
        rig.wire(path, 0.012, RigBuilder.HEMP, node -> joint);
    }

    /** Returns the joints that take each node of a flat sail to its place, facing the way that the cloth does there. */
    private static List<Joint> joints(SailShape sail, GridMesh flat, RigPose pose) {
        int columns = flat.columns();
        Optional<FallingMast> fall = sail.frame().fall().apply(pose);
        if (fall.filter(FallingMast::isGone).isPresent()) {
            return Collections.nCopies(columns * (ROWS + 1), fall.orElseThrow().motion);
        }
        GridMesh.Surface<Vec3> standing = sail.surface(pose);
        GridMesh posed = GridMesh.of(
                columns - 1,
                ROWS,
                fall.<GridMesh.Surface<Vec3>>map(
                                falling -> (across, down) -> falling.motion.transformPoint(standing.at(across, down)))
                        .orElse(standing));
        List<Joint> joints = new ArrayList<>();
        for (int i = 0; i < columns; i++) {
            for (int j = 0; j <= ROWS; j++) {
                Vec3 z = posed.normal(i, j).times(-1);
                Vec3 y = posed.point(i, Math.max(j - 1, 0)).minus(posed.point(i, Math.min(j + 1, ROWS)));
                // Where the cloth is gathered, its reef points are drawn in with it.
                double stretch = Scalars.clamp(
                        y.length() / (flat.point(0, 0).y() - flat.point(0, 1).y()) - 0.4, 0.1, 1);
                Vec3 x = y.cross(z);
                Joint turn = x.length() > 1e-9
                        ? new Joint(x.normalized(), z.cross(x.normalized()).times(stretch), z, Vec3.ZERO)
                        : Joint.IDENTITY;
                joints.add(RigJoints.carrying(turn, flat.point(i, j), posed.point(i, j)));
            }
        }
        return joints;
    }
}
