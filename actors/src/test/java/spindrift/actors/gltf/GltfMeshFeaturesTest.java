package spindrift.actors.gltf;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static spindrift.actors.gltf.GltfFileTest.assertAt;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import spindrift.actors.model.MorphTargets;
import spindrift.actors.model.SkinnedBounds;
import spindrift.actors.model.Submesh;
import spindrift.core.asset.Asset;
import spindrift.core.math.Box;
import spindrift.core.math.Vec3;
import spindrift.core.mesh.TriangleMesh;

/** Morph targets, instances, points and lines, and the size by which a model with them is fitted. */
class GltfMeshFeaturesTest {
    private static final String INSTANCES = "/nodes/0/extensions/EXT_mesh_gpu_instancing/attributes";

    @TempDir
    Path folder;

    private GltfModel read(GltfSamples file) throws IOException {
        return GltfFile.read(file.write(folder));
    }

    private static Vec3 sizeOf(Box box) {
        return box.high().minus(box.low());
    }

    private static Box drawnBounds(GltfModel model) {
        return new SkinnedBounds(model.submeshes()).posedBy(model.joints(List.of()), model.morphWeights(List.of()));
    }

    /** Returns the triangle with four targets, each of which moves its last corner 1 m along z. */
    private static GltfSamples morphed() throws IOException {
        return new GltfSamples()
                .view(GltfSamples.floats(0, 0, 0, 0, 0, 0, 0, 0, 1))
                .accessor("'bufferView': 1, 'componentType': 5126, 'count': 3, 'type': 'VEC3'")
                .primitive("targets", "[{'POSITION': 1}, {'POSITION': 1}, {'POSITION': 1}, {'POSITION': 1}]");
    }

    /** Returns the triangle with its weights going from (1, 0, 0, 0) to (0, 1, 0, 0) in 2 s. Buffer 2 has the keys. */
    private static GltfSamples animatedMorph() throws IOException {
        return morphed()
                .view(GltfSamples.floats(0, 2, 1, 0, 0, 0, 0, 1, 0, 0))
                .accessor("'bufferView': 2, 'componentType': 5126, 'count': 2, 'type': 'SCALAR'")
                .accessor("'bufferView': 2, 'byteOffset': 8, 'componentType': 5126, 'count': 8, 'type': 'SCALAR'")
                .set("/animations", """
                        [{'samplers': [{'input': 2, 'output': 3}],
                          'channels': [{'sampler': 0, 'target': {'node': 0, 'path': 'weights'}}]}]""");
    }

    @Test
    void fourAnimatedWeightsAreBlendedLinearlyAndNotAsARotation() throws IOException {
        GltfModel model = read(animatedMorph());

        assertThat(model.morphWeights(List.of(0.0, 0.5))).containsExactly(0.75f, 0.25f, 0, 0);
        assertThat(model.defaultAnimation()).isPresent();
    }

    @Test
    void aBufferOfAnimatedWeightsThatIsMissingOrCutShortIsAnError() throws IOException {
        GltfSamples file = animatedMorph().set("/buffers/2/uri", "'weights.bin'");

        GltfRefusalsTest.assertRefused(file.write(folder), "'weights.bin'", "missing");

        Files.write(folder.resolve("weights.bin"), new byte[20]);
        GltfRefusalsTest.assertRefused(file.write(folder), "'weights.bin' has 20", "cut short");
    }

    @Test
    void aNodesWeightsReplaceItsMeshsAndWidenOnlyTheDrawnBounds() throws IOException {
        GltfModel model = read(morphed()
                .set("/meshes/0/weights", "[1, 0, 0, 0]")
                .set("/nodes", "[{'mesh': 0}, {'mesh': 0, 'weights': [0, 0, 3, 0]}]"));

        assertThat(model.morphWeights(List.of())).containsExactly(1, 0, 0, 0, 0, 0, 3, 0);
        assertThat(model.submeshes())
                .map(part -> part.morphTargets().orElseThrow().firstWeight())
                .containsExactly(0, 4);
        assertThat(drawnBounds(model).low().z()).isLessThanOrEqualTo(-3);
        assertAt(sizeOf(model.bounds()), 1, 1, 0);
    }

    @Test
    void aFlatFacesNormalTurnsWithItsTarget() throws IOException {
        MorphTargets targets = read(morphed().set("/meshes/0/weights", "[1, 0, 0, 0]"))
                .submeshes()
                .get(0)
                .morphTargets()
                .orElseThrow();
        float[] offsets = targets.offsets();

        assertAt(new Vec3(offsets[4], offsets[5], 1 + offsets[6]), 0, -Math.sqrt(0.5), Math.sqrt(0.5));
    }

    private static GltfSamples instanced() throws IOException {
        return new GltfSamples()
                .view(GltfSamples.floats(0, 0, 0, 0, 10, 0, 0, 20, 0, 1, 1, 1, -2, 1, 1, 1, 3, 1))
                .accessor("'bufferView': 1, 'componentType': 5126, 'count': 3, 'type': 'VEC3'")
                .accessor("'bufferView': 1, 'byteOffset': 36, 'componentType': 5126, 'count': 3, 'type': 'VEC3'")
                .set(INSTANCES, "{'TRANSLATION': 1, 'SCALE': 2}");
    }

    @Test
    void instancesAreInsideTheirNodeAndMirroredOnesAreWoundApart() throws IOException {
        GltfModel model = read(instanced().set("/nodes/0/scale", "[2, 2, 2]"));

        assertAt(sizeOf(drawnBounds(model)), 6, 46, 0);
        assertThat(model.submeshes()).map(Submesh::copies).containsExactly(2, 1);
        assertThat(model.submeshes().get(1).mesh().indices()).containsExactly(2, 1, 0);
    }

    @Test
    void instancesCountInAModelsSizeOnlyIfTheFileRequiresThem() throws IOException {
        assertAt(sizeOf(read(instanced()).bounds()), 1, 1, 0);
        assertAt(
                sizeOf(read(instanced().set("/extensionsRequired", "['EXT_mesh_gpu_instancing']"))
                        .bounds()),
                3,
                23,
                0);
    }

    @Test
    void faintSurfacesAndLinesCountInAModelsSizeOnlyIfItHasNothingElse() throws IOException {
        GltfSamples file = new GltfSamples()
                .set(
                        "/materials",
                        "[{'alphaMode': 'BLEND', 'pbrMetallicRoughness': {'baseColorFactor': [1, 1, 1, 0.4]}}]")
                .set("/meshes", """
                        [{'primitives': [{'attributes': {'POSITION': 0}, 'material': 0}]},
                         {'primitives': [{'attributes': {'POSITION': 0}, 'mode': 1}]},
                         {'primitives': [{'attributes': {'POSITION': 0}}]}]""");

        assertAt(
                sizeOf(read(file.set("/nodes", "[{'mesh': 0, 'scale': [5, 5, 5]}]"))
                        .bounds()),
                5,
                5,
                0);
        assertAt(
                sizeOf(read(file.set(
                                "/nodes",
                                "[{'mesh': 0, 'scale': [5, 5, 5]}, {'mesh': 1, 'scale': [9, 9, 9]}, {'mesh': 2}]"))
                        .bounds()),
                1,
                1,
                0);
    }

    /** The volumes are of three octahedra of radius 0.036 m, and two thirds of tubes 0.024 m from corner to corner. */
    @ParameterizedTest
    @CsvSource({"0, 24, 0.000186624", "1, 8, 0.00192", "2, 24, 0.006555", "3, 16, 0.004635"})
    void pointsAndLinesBecomeOutwardFacingWires(int mode, int triangles, double volumeM3) throws IOException {
        Submesh wires = read(new GltfSamples()
                        .view(GltfSamples.floats(0, 0, 0, 10, 0, 0, 0, 10, 0))
                        .set("/accessors/0/bufferView", "1")
                        .primitive("mode", String.valueOf(mode)))
                .submeshes()
                .get(0);
        TriangleMesh mesh = wires.mesh();
        // By the divergence theorem. An open tube lacks the third of its volume that its ends would add.
        double signedM3 = IntStream.range(0, mesh.indices().length / 3)
                .mapToDouble(face -> mesh.position(mesh.indices()[3 * face])
                                .dot(mesh.position(mesh.indices()[3 * face + 1])
                                        .cross(mesh.position(mesh.indices()[3 * face + 2])))
                        / 6)
                .sum();

        assertThat(wires.material().wire()).isTrue();
        assertThat(mesh.indices()).hasSize(3 * triangles);
        assertThat(signedM3 / volumeM3).isCloseTo(1, within(0.01));
    }

    @Test
    void tooManyPointsAreLeftOutAndTheTrianglesStillLoad() throws IOException {
        GltfModel model = read(new GltfSamples()
                .view(new byte[1_300_000])
                .accessor("'bufferView': 1, 'componentType': 5121, 'count': 1300000, 'type': 'SCALAR'")
                .set(
                        "/meshes/0/primitives",
                        "[{'attributes': {'POSITION': 0}}, {'attributes': {'POSITION': 0}, 'indices': 1, 'mode': 0}]"));

        assertThat(model.submeshes()).hasSize(1);
        assertThat(model.warning().orElseThrow()).contains("points and lines", "10 million triangles");
    }

    @Test
    void aModelIsMeasuredOnceWhateverIsDecodedInBetween() throws IOException {
        Asset asset = read(new GltfSamples().set("/nodes/0/scale", "[7, 7, 7]")).asset();
        Box bounds = GltfModel.boundsOf(asset);
        read(new GltfSamples());

        assertAt(sizeOf(bounds), 7, 7, 0);
        assertThat(GltfModel.boundsOf(asset)).isSameAs(bounds);
    }
}
