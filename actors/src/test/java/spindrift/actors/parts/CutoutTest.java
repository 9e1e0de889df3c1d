package spindrift.actors.parts;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import spindrift.actors.model.Submesh;
import spindrift.core.math.Box;
import spindrift.core.math.Rgb;
import spindrift.core.math.Vec2;
import spindrift.core.math.Vec3;

class CutoutTest {
    private static final GridMesh WALL = GridMesh.of(7, 5, (aft, up) -> new Vec3(0, 3 * up, 4 * aft));

    private static Submesh without(Cutout... cutouts) {
        ModelBuilder model = new ModelBuilder();
        model.parts()
                .in(new Paint(Finish.METAL, Rgb.WHITE))
                .without(List.of(cutouts))
                .add(WALL);
        return model.build(-1).get(0);
    }

    /** Returns the area of the triangles, less that of any which are wound the other way. */
    private static double areaM2(Submesh wall) {
        int[] corners = wall.mesh().indices();
        return IntStream.range(0, corners.length / 3)
                .mapToDouble(triangle -> {
                    Vec3 firstM = wall.mesh().position(corners[3 * triangle]);
                    return wall.mesh()
                                    .position(corners[3 * triangle + 1])
                                    .minus(firstM)
                                    .cross(wall.mesh()
                                            .position(corners[3 * triangle + 2])
                                            .minus(firstM))
                                    .dot(WALL.normal(0, 0))
                            / 2;
                })
                .sum();
    }

    @Test
    void itRemovesItsOwnAreaAndLeavesTheTextureInPlace() {
        Submesh wall = without(
                new Cutout(new Box(new Vec3(-1, 1, 0.5), new Vec3(1, 1.7, 1.5)), 0.3),
                new Cutout(new Box(new Vec3(-1, 2.5, 3), new Vec3(1, 9, 3.1)), 0),
                new Cutout(new Box(new Vec3(1, 0, 0), new Vec3(2, 3, 4)), 0));
        assertThat(areaM2(wall)).isCloseTo(12 - 0.7 - 0.05, within(1e-5));
        for (int vertex = 0; vertex < wall.mesh().vertexCount(); vertex++) {
            Vec3 pointM = wall.mesh().position(vertex);
            assertThat(new Vec2(wall.uvs()[2 * vertex], wall.uvs()[2 * vertex + 1])
                            .distanceTo(new Vec2(pointM.z(), pointM.y())))
                    .isLessThan(1e-5);
        }
    }
}
