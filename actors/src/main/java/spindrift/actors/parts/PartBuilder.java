package spindrift.actors.parts;

import java.util.List;
import java.util.function.DoubleFunction;
import java.util.stream.Stream;
import spindrift.actors.model.Joint;
import spindrift.core.math.Pose;
import spindrift.core.math.Vec2;
import spindrift.core.math.Vec3;

/** Adds shapes to a model with one paint, once under each of its transforms. It is immutable. */
public record PartBuilder(
        ModelBuilder model, Paint paint, List<Joint> transforms, JointRule joint, List<Cutout> cutouts) {
    private static final Joint MIRROR = new Joint(new Vec3(-1, 0, 0), Vec3.UP, new Vec3(0, 0, 1), Vec3.ZERO);

    private static final double THICKEST_WIRE_M = 0.02;
    private static final double SHORTEST_WIRE_M = 0.15;

    public PartBuilder in(Paint other) {
        return new PartBuilder(model, other, transforms, joint, cutouts);
    }

    /** Returns a builder that adds each starboard shape to port as well. */
    public PartBuilder paired() {
        return within(List.of(Joint.IDENTITY, MIRROR));
    }

    /** Returns a builder whose shapes move with a joint of the model's rig. */
    public PartBuilder onJoint(int number) {
        return onJoints((pointM, mirrored) -> number);
    }

    public PartBuilder onJoints(JointRule rule) {
        return new PartBuilder(model, paint, transforms, rule, cutouts);
    }

    /** Returns a builder that leaves out whatever lies inside some cutouts. */
    public PartBuilder without(List<Cutout> more) {
        return new PartBuilder(
                model,
                paint,
                transforms,
                joint,
                Stream.concat(cutouts.stream(), more.stream()).toList());
    }

    public PartBuilder scaled(double factor) {
        return within(List.of(
                new Joint(Shapes.X_AXIS.times(factor), Vec3.UP.times(factor), Shapes.Z_AXIS.times(factor), Vec3.ZERO)));
    }

    public PartBuilder mirrored() {
        return within(List.of(MIRROR));
    }

    public PartBuilder at(double x, double y, double z) {
        return at(new Vec3(x, y, z));
    }

    public PartBuilder at(Vec3 originM) {
        return at(Pose.of(originM, 0, 0, 0));
    }

    public PartBuilder at(Pose pose) {
        return within(List.of(Joint.moving(Vec3.ZERO, pose)));
    }

    /** Returns a builder placed on a wall, with x to the viewer's right and z out of the wall. */
    public PartBuilder facing(Vec3 originM, Vec3 outwards) {
        Vec3 out = outwards.normalized();
        return at(new Pose(originM, out.times(-1), out.cross(Vec3.UP).cross(out).normalized()));
    }

    public PartBuilder add(GridMesh grid) {
        transforms.forEach(transform -> model.add(
                grid, paint, transform, (share, pointM) -> joint.jointAt(pointM, transform.mirrors()), cutouts));
        return this;
    }

    public PartBuilder box(double x, double y, double z, double widthM, double heightM, double lengthM) {
        Vec3 sizeM = new Vec3(widthM, heightM, lengthM);
        Shapes.box(new Vec3(x, y, z), sizeM, paint.finish().hasGrain()).forEach(this::add);
        return this;
    }

    public PartBuilder tube(List<Vec3> path, double radiusM) {
        GridMesh tube = Shapes.tube(path, share -> radiusM);
        double spanM = path.get(0).minus(path.get(path.size() - 1)).length();
        if (!paint.finish().equals(Finish.CLOTH) || radiusM > THICKEST_WIRE_M || spanM < SHORTEST_WIRE_M) {
            return add(tube);
        }
        in(new Paint(Finish.WIRE, paint.colour())).add(tube.withUvs((i, j) -> new Vec2(radiusM, 0)));
        return this;
    }

    public PartBuilder rod(Vec3 fromM, Vec3 toM, double radiusM) {
        return tube(Shapes.line(fromM, toM), radiusM);
    }

    public PartBuilder rope(Vec3 fromM, Vec3 toM, double sagM, double radiusM) {
        DoubleFunction<Vec3> hanging =
                share -> fromM.mix(toM, share).minus(Vec3.UP.times(4 * sagM * share * (1 - share)));
        return tube(Shapes.curve(10, hanging), radiusM);
    }

    public PartBuilder bar(List<Vec3> path, double widthM, double heightM) {
        return add(Shapes.bar(path, Vec3.UP, widthM, heightM));
    }

    /** Adds a surface of revolution about y, from pairs of a radius and a height. */
    public PartBuilder lathe(double... profileM) {
        return addLathed(Shapes.lathed(Vec3.UP, profileM));
    }

    /** Adds a surface of revolution about z, which points out of a wall. */
    public PartBuilder latheAboutZ(double... profileM) {
        return addLathed(Shapes.lathed(Shapes.Z_AXIS, profileM));
    }

    /** Adds a surface of revolution, with any wood grain running along its axis. */
    private PartBuilder addLathed(GridMesh grid) {
        GridMesh.Nodes<Vec2> swapped =
                (i, j) -> new Vec2(grid.uv(i, j).z(), grid.uv(i, j).x());
        return add(paint.finish().hasGrain() ? grid.withUvs(swapped) : grid);
    }

    private PartBuilder within(List<Joint> inner) {
        Stream<Joint> combined =
                transforms.stream().flatMap(outer -> inner.stream().map(outer::after));
        return new PartBuilder(model, paint, combined.toList(), joint, cutouts);
    }
}
