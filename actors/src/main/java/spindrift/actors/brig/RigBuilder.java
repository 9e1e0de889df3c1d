package spindrift.actors.brig;

import java.util.List;
import java.util.function.IntBinaryOperator;
import java.util.function.IntToDoubleFunction;
import java.util.stream.Stream;
import spindrift.actors.model.Material;
import spindrift.actors.model.Submesh;
import spindrift.actors.model.SubmeshBuilder;
import spindrift.actors.model.Transparency;
import spindrift.actors.parts.GridMesh;
import spindrift.actors.parts.ModelBuilder;
import spindrift.actors.parts.PartBuilder;
import spindrift.actors.parts.Shapes;
import spindrift.core.math.Rgb;
import spindrift.core.math.Vec2;
import spindrift.core.math.Vec3;

/** Collects everything aloft: spars with baked occlusion, and ropes and sails, which move too far to have any. */
final class RigBuilder {
    static final Rgb TARRED = new Rgb(0.02, 0.016, 0.013);
    static final Rgb HEMP = new Rgb(0.13, 0.088, 0.048);

    private static final double ROPE_SKY = 0.8;
    private static final double THINNEST_CASTER_M = 0.03;

    final RigJoints joints = new RigJoints();
    final ModelBuilder spars = new ModelBuilder();

    private final SubmeshBuilder wires =
            new SubmeshBuilder(Material.plain(0, 0.9).asWire());

    /** Thin ropes would leave crawling dots in a shadow map. A material that is under half opaque casts no shadow. */
    private final SubmeshBuilder thinWires = new SubmeshBuilder(
            Material.plain(0, 0.9).asWire().withTransparency(new Transparency(false, 0.4, 0, Rgb.WHITE)));

    /** Returns a builder of shapes that move with a frame. */
    PartBuilder partsOn(RigFrame frame) {
        return spars.parts().onJoint(joints.add(frame::at));
    }

    /** Adds a rope, and returns its first joint. */
    int rope(Rope rope, double radiusM, Rgb colour) {
        int first = joints.addAll(rope.segments() + 1, rope::joints);
        wire(Shapes.curve(rope.segments(), rope::restAt), radiusM, colour, node -> first + node);
        return first;
    }

    /** Adds a line through points at rest, each of which has its own joint. */
    void wire(List<Vec3> path, double radiusM, Rgb colour, IntToDoubleFunction joint) {
        GridMesh tube = Shapes.tube(path, along -> radiusM);
        Vec2 radius = new Vec2(radiusM, 0);
        SubmeshBuilder builder = radiusM < THINNEST_CASTER_M ? thinWires : wires;
        addGrid(
                builder,
                tube,
                (i, j) -> builder.vertex(
                        tube.point(i, j), tube.normal(i, j), radius, colour, ROPE_SKY, joint.applyAsDouble(i)));
    }

    /** Adds the quads of a grid. {@code vertex} adds each node's vertex, and returns its index. */
    static void addGrid(SubmeshBuilder builder, GridMesh grid, IntBinaryOperator vertex) {
        int rows = grid.rows();
        for (int i = 0; i < grid.columns(); i++) {
            for (int j = 0; j < rows; j++) {
                int here = vertex.applyAsInt(i, j);
                if (i > 0 && j > 0) {
                    builder.quad(here - rows - 1, here - 1, here, here - rows);
                }
            }
        }
    }

    List<Submesh> build() {
        return Stream.concat(spars.build(BrigLines.KEEL_M).stream(), Stream.of(wires.build(), thinWires.build()))
                .toList();
    }
}
