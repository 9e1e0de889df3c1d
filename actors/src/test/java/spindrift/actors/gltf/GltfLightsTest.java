package spindrift.actors.gltf;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static spindrift.actors.gltf.GltfFileTest.assertAt;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import spindrift.core.math.Pose;
import spindrift.core.math.Rgb;
import spindrift.core.math.Vec3;
import spindrift.engine.draw.LocalLight;

/** A model's lights are placed with it, in Spindrift's units. */
class GltfLightsTest {
    private static final Pose HEADING_EAST = Pose.of(new Vec3(100, 0, 0), 90, 0, 0);

    @TempDir
    Path folder;

    /** Returns a file whose node 1 has a light. It is 1 m to port, 2 m up and 3 m ahead. */
    private static GltfSamples lit(String light) throws IOException {
        return new GltfSamples()
                .set("/extensions/KHR_lights_punctual/lights", "[" + light + "]")
                .set("/extensionsRequired", "['KHR_lights_punctual']")
                .set(
                        "/nodes",
                        "[{'mesh': 0}, {'translation': [1, 2, 3], 'extensions': {'KHR_lights_punctual': {'light': 0}}}]");
    }

    private List<LocalLight> lightsOf(GltfSamples file, double scale, double sceneS) throws IOException {
        GltfModel model = GltfFile.read(file.write(folder));
        return new ModelPlacement(model.asset(), scale, 0, 0, model.defaultAnimation())
                .lightsAt(() -> HEADING_EAST, sceneS);
    }

    @Test
    void aThousandCandelaIsAStreetLampAndAScaledModelIsLitAlike() throws IOException {
        GltfSamples file = lit("{'type': 'point', 'intensity': 1000, 'color': [1, 0.5, 0]}");
        LocalLight plain = lightsOf(file, 1, 0).get(0);
        LocalLight doubled = lightsOf(file, 2, 0).get(0);

        assertAt(plain.atM(), 103, 2, -1);
        assertAt(doubled.atM(), 106, 4, -2);
        assertThat(List.of(plain.power(), doubled.power())).containsExactly(new Rgb(1, 0.5, 0), new Rgb(4, 2, 0));
        assertThat(List.of(plain.rangeM(), doubled.rangeM())).containsExactly(40.0, 80.0);
        assertThat(plain.spot()).isEqualTo(Optional.empty());
    }

    @Test
    void aSpotLightTurnsWithItsAnimatedNode() throws IOException {
        float half = (float) Math.sqrt(0.5);
        GltfSamples file = lit("{'type': 'spot', 'range': 25, 'spot': {'innerConeAngle': 0.1745329}}")
                .view(GltfSamples.floats(0, 3, 0, 0, 0, 1, half, 0, 0, half))
                .accessor("'bufferView': 1, 'componentType': 5126, 'count': 2, 'type': 'SCALAR'")
                .accessor("'bufferView': 1, 'byteOffset': 8, 'componentType': 5126, 'count': 2, 'type': 'VEC4'")
                .set("/animations", """
                        [{'samplers': [{'input': 1, 'output': 2}],
                          'channels': [{'sampler': 0, 'target': {'node': 1, 'path': 'rotation'}}]}]""");
        LocalLight light = lightsOf(file, 1, 1).get(0);
        LocalLight.Spot cone = light.spot().orElseThrow();

        // It starts by facing astern, and has risen 30 degrees.
        assertAt(cone.direction(), -Math.sqrt(0.75), 0.5, 0);
        assertThat(cone.innerDeg()).isCloseTo(10, within(1e-4));
        assertThat(cone.outerDeg()).isCloseTo(45, within(1e-4));
        assertThat(light.rangeM()).isCloseTo(25, within(1e-9));
    }

    @Test
    void aDirectionalLightIsNamedAndOneOutsideTheSceneIsOff() throws IOException {
        GltfSamples sun = lit("{'type': 'directional'}");

        assertThat(GltfFile.read(sun.write(folder)).warning().orElseThrow()).contains("directional lights");
        assertThat(lightsOf(sun, 1, 0)).isEmpty();
        assertThat(lightsOf(lit("{'type': 'point'}").set("/scenes", "[{'nodes': [0]}]"), 1, 0))
                .isEmpty();
    }
}
