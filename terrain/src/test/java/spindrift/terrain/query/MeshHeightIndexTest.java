package spindrift.terrain.query;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import spindrift.core.math.Vec3;
import spindrift.core.mesh.TriangleMesh;
import spindrift.terrain.ground.Ground;

class MeshHeightIndexTest {
    @Test
    void aLakeSurfaceIsFoundFromAboveAndFromBelow() {
        TriangleMesh surface = new TriangleMesh(new float[] {-9, 5, -9, -9, 5, 9, 9, 5, 0}, new int[] {0, 1, 2});
        MeshHeightIndex lake = new MeshHeightIndex(surface, 20);
        assertThat(lake.heightM(new Vec3(0, 4, 0))).isEqualTo(5);
        assertThat(lake.heightM(new Vec3(0, 7, 0))).isEqualTo(5);
        assertThat(lake.heightM(new Vec3(15, 4, 0))).isEqualTo(Ground.FLOOR_M);
    }
}
