package spindrift.world.boat;

import java.util.List;
import spindrift.engine.math.Pose;
import spindrift.engine.math.Vec2;
import spindrift.engine.math.Vec3;
import spindrift.world.model.Joint;

/** Adds shapes to a model with one paint, once under each of its transforms. It is immutable. */
record Brush(Yard yard, Paint paint, List<Joint> frames) {
    private static final Joint MIRROR = new Joint(new Vec3(-1, 0, 0), Vec3.UP, new Vec3(0, 0, 1), Vec3.ZERO);

    private static final double THICKEST_WIRE_M = 0.02;
    private static final double SHORTEST_WIRE_M = 0.15;

    Brush in(Paint other) {
        return new Brush(yard, other, frames);
    }

    /** Returns a builder that adds each starboard shape to port as well. */
    Brush paired() {
        return within(List.of(Joint.STILL, MIRROR));
    }

    Brush mirrored() {
        return within(List.of(MIRROR));
    }

    Brush at(double x, double y, double z) {
        return at(new Vec3(x, y, z));
    }

    Brush at(Vec3 originM) {
        return at(Pose.of(originM, 0, 0, 0));
    }

    Brush at(Pose pose) {
        return within(List.of(Joint.moving(Vec3.ZERO, pose)));
    }

    /** Returns a builder placed on a wall, with x to the viewer's right and z out of the wall. */
    Brush facing(Vec3 originM, Vec3 outwards) {
        Vec3 out = outwards.normalized();
        return at(new Pose(originM, out.times(-1), out.cross(Vec3.UP).cross(out).normalized()));
    }

    Brush lay(Sheet sheet) {
        frames.forEach(frame -> yard.add(sheet, paint, frame, share -> 0));
        return this;
    }

    Brush box(double x, double y, double z, double widthM, double heightM, double lengthM) {
        Shapes.box(
                        new Vec3(x, y, z),
                        new Vec3(widthM, heightM, lengthM),
                        paint.finish().hasGrain())
                .forEach(this::lay);
        return this;
    }

    Brush tube(List<Vec3> path, double radiusM) {
        Sheet tube = Shapes.tube(path, share -> radiusM);
        if (paint.finish() != Finish.CLOTH
                || radiusM > THICKEST_WIRE_M
                || path.get(0).minus(path.get(path.size() - 1)).length() < SHORTEST_WIRE_M) {
            return lay(tube);
        }
        in(new Paint(Finish.WIRE, paint.colour())).lay(tube.mapped((i, j) -> new Vec2(radiusM, 0)));
        return this;
    }

    Brush rod(Vec3 fromM, Vec3 toM, double radiusM) {
        return tube(Shapes.line(fromM, toM), radiusM);
    }

    Brush rope(Vec3 fromM, Vec3 toM, double sagM, double radiusM) {
        return tube(
                Shapes.curve(
                        10,
                        share ->
                                Shapes.between(fromM, toM, share).minus(Vec3.UP.times(4 * sagM * share * (1 - share)))),
                radiusM);
    }

    Brush bar(List<Vec3> path, double widthM, double heightM) {
        return lay(Shapes.bar(path, Vec3.UP, widthM, heightM));
    }

    /** Adds a surface of revolution about y, from pairs of a radius and a height. */
    Brush turn(double... profileM) {
        return layTurned(Shapes.turned(Vec3.UP, profileM));
    }

    /** Adds a surface of revolution about z, which points out of a wall. */
    Brush boss(double... profileM) {
        return layTurned(Shapes.turned(new Vec3(0, 0, 1), profileM));
    }

    /** Adds a surface of revolution, with any wood grain running along its axis. */
    private Brush layTurned(Sheet sheet) {
        return lay(
                paint.finish().hasGrain()
                        ? sheet.mapped((i, j) ->
                                new Vec2(sheet.uv(i, j).z(), sheet.uv(i, j).x()))
                        : sheet);
    }

    private Brush within(List<Joint> inner) {
        return new Brush(
                yard,
                paint,
                frames.stream()
                        .flatMap(outer -> inner.stream()
                                .map(own -> new Joint(
                                        Yard.turned(outer, own.x()),
                                        Yard.turned(outer, own.y()),
                                        Yard.turned(outer, own.z()),
                                        outer.originM().plus(Yard.turned(outer, own.originM())))))
                        .toList());
    }
}
