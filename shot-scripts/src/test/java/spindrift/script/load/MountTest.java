package spindrift.script.load;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.google.common.collect.Iterables;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Path;
import java.util.Base64;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import spindrift.actors.model.ModelInstance;
import spindrift.core.error.BadInputException;
import spindrift.core.math.Pose;
import spindrift.core.math.Rgb;
import spindrift.core.math.Vec3;
import spindrift.engine.draw.LocalLight;
import spindrift.film.Film;
import spindrift.film.json.FilmJson;

/** Checks where lights and props are when they are mounted on actors and their nodes. */
class MountTest {
    private static final double SAME_M = 1e-5;

    @TempDir
    Path folder;

    private Scripts scripts;

    /**
     * Writes a model with no meshes. Its Turret is 2 m up, and 'aim' turns it a quarter to the left in 1 s. The Muzzle is
     * 3 m ahead of the Turret, and is authored with its y axis forward.
     */
    @BeforeEach
    void writeGun() {
        scripts = new Scripts(folder);
        float half = (float) Math.sqrt(0.5);
        ByteBuffer keys = ByteBuffer.allocate(40).order(ByteOrder.LITTLE_ENDIAN);
        keys.asFloatBuffer().put(new float[] {0, 1, 0, 0, 0, 1, 0, half, 0, half});
        scripts.write("gun.gltf", """
                {"asset": {"version": "2.0"},
                 "buffers": [{"byteLength": 40, "uri": "data:application/octet-stream;base64,%s"}],
                 "bufferViews": [{"buffer": 0, "byteLength": 8}, {"buffer": 0, "byteOffset": 8, "byteLength": 32}],
                 "accessors": [{"bufferView": 0, "componentType": 5126, "type": "SCALAR", "count": 2},
                               {"bufferView": 1, "componentType": 5126, "type": "VEC4", "count": 2}],
                 "nodes": [{"name": "Turret", "translation": [0, 2, 0], "children": [1]},
                           {"name": "Muzzle", "translation": [0, 0, 3], "rotation": [0.7071068, 0, 0, 0.7071068]}],
                 "animations": [{"name": "aim", "samplers": [{"input": 0, "output": 1}],
                                 "channels": [{"sampler": 0, "target": {"node": 0, "path": "rotation"}}]}]}
                """.formatted(Base64.getEncoder().encodeToString(keys.array())));
    }

    private static LocalLight light(Film film, long frame) {
        return Iterables.getLast(Scripts.sample(film, frame).drawList().itemsOf(LocalLight.class));
    }

    private static void assertAt(LocalLight light, double x, double y, double z) {
        assertThat(light.atM().distanceTo(new Vec3(x, y, z)))
                .as("%s", light.atM())
                .isLessThan(SAME_M);
    }

    @Test
    void anOffsetIsStarboardUpAndAsternOfAnActorThatMayComeLater() {
        Film film = scripts.loadShot("""
                location 1000, 0
                light 'l', on: 'p', at: [1, 2, 3], cone: 20, yaw: 90
                groundHeight(0, 0)
                prop('p') { model 'gun.gltf'; key 0.s, at: [10, 5, 0], heading: 90 }""");

        assertAt(light(film, 0), 1007, 7, 1);
        assertThat(light(film, 0).spot().orElseThrow().direction().z()).isCloseTo(1, within(SAME_M));
    }

    @Test
    void aNodeFollowsItsModelsScaleLiftAndTurnAndKeepsTheActorsAxes() {
        Film film = scripts.loadShot("""
                prop('p') { model 'gun.gltf', scale: 2, lift: 1, turn: 90, animation: false; key 0.s, at: [0, 0, 0] }
                light 'l', on: 'p', node: 'Muzzle', at: [0, 1, 0.5]""");

        assertAt(light(film, 0), 6, 6, 0.5);
    }

    /** The light is 4 m ahead of the turret, and {@code leftDeg} is how far that has turned. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            start: 2.s, loop: false | 30  | 0
            start: 2.s, loop: false | 75  | 45
            start: 2.s, loop: false | 105 | 90
            start: 2.s              | 45  | 0
            start: 2.s              | 105 | 45
            loop: false             | 105 | 90
            """)
    void anAnimationStartsAtItsTimeAndLoopsOrHolds(String timing, long frame, double leftDeg) {
        Film film = scripts.loadShot("prop('p') { model 'gun.gltf', animation: 'aim', " + timing
                + "; key 0.s, at: [0, 0, 0] }; light 'l', on: 'p', node: 'Muzzle', at: [0, 0, -1]");
        ModelInstance drawn = Scripts.sample(film, frame)
                .drawList()
                .itemsOf(ModelInstance.class)
                .get(0);
        Vec3 muzzleM = drawn.model().build().joints(drawn.controls()).get(1).originM();
        double turn = Math.toRadians(leftDeg);

        assertAt(light(film, frame), -4 * Math.sin(turn), 2, -4 * Math.cos(turn));
        assertThat(muzzleM.x()).isCloseTo(-3 * Math.sin(turn), within(SAME_M));
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "speed action: 1, sky: 2000; "})
    void aChainStaysOnItsShipAsThatIsDrawn(String clocks) {
        Film film = scripts.loadShot(clocks + """
                weather { wind keys([0.s, 4], [3000.s, 18]) }
                light 'l', on: 'gun', at: [0, 0, -1]
                prop('gun') { model 'gun.gltf'; rides 'tern', at: [2, 3, 0], heading: 90 }
                ship('tern') { start heading: 40, speed: 5; lamps false }""");
        List<ModelInstance> drawn = Scripts.sample(film, 90).drawList().itemsOf(ModelInstance.class);
        Pose ship = drawn.get(0).pose();

        assertThat(drawn.get(1).pose().positionM().distanceTo(ship.pointToWorld(new Vec3(2, 3, 0))))
                .isLessThan(SAME_M);
        assertThat(drawn.get(1).waterM()).isEqualTo(drawn.get(0).waterM());
        assertThat(light(film, 90).atM().distanceTo(ship.pointToWorld(new Vec3(3, 3, 0))))
                .isLessThan(SAME_M);
        assertThat(FilmJson.read(FilmJson.write(film))).isEqualTo(film);
    }

    @Test
    void everyValueOfALightCanBeKeyed() {
        Film film = scripts.loadShot("""
                light 'l', at: keys([0.s, [0, 2, 0]], [2.s, [8, 4, 0]]), power: keys([0.s, 0], [2.s, 8]),
                        colour: keys([0.s, '#ff0000'], [2.s, '#0000ff']), cone: keys([0.s, 10], [2.s, 50]),
                        yaw: keys([0.s, 0], [2.s, 360]), size: keys([0.s, 1], [2.s, 3]), beam: true, glow: false""");
        LocalLight half = light(film, 30);

        assertThat(Scripts.sample(film, 0).drawList().items()).isEmpty();
        assertAt(half, 4, 3, 0);
        assertThat(half.power()).isEqualTo(new Rgb(2, 0, 2));
        assertThat(List.of(half.rangeM(), half.radiusM(), half.beam(), half.glow()))
                .containsExactly(80.0, 1.0, 1.0, 0.0);
        assertThat(half.spot().orElseThrow().outerDeg()).isEqualTo(15);
        assertThat(half.spot().orElseThrow().direction().z()).isCloseTo(1, within(SAME_M));
    }

    @Test
    void aColourIsSrgbAndOneCoordinateCanBeKeyed() {
        LocalLight light =
                light(scripts.loadShot("light 'l', colour: '#808080', at: [1, keys([0.s, 0], [2.s, 6]), 2]"), 30);

        assertThat(light.power().g()).isCloseTo(0.21586, within(1e-5));
        assertAt(light, 1, 3, 2);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            light 'l', on: 'tren'; ship('tern') {}                     | Did you mean 'tern'?
            light 'l', on: 'tern', node: 'Funel'; ship('tern') {}      | Did you mean 'Funnel'?
            light 'l', on: 'g', node: 'Beak'; gulls 'g'                | no named nodes
            light 'l', node: 'Funnel'                                  | Say which actor
            light 'l', on: 'l'                                         | 'l' is on 'l'
            light 'l', on: 'p'; prop('p') { model 'gun.gltf'; rides 'l' } | 'p' is on 'l' is on 'p'
            light 'l'; (1..33).each { light 'l' + 'x' * it, on: 'l' + 'x' * (it - 1) } | more than 32 mounts
            (0..9000).each { light "l${it ?: ''}", on: "l${it + 1}" }  | more than 32 mounts
            (0..10_000).each { light "l${it ?: ''}" }                  | 'light' at most 10000 times
            light 'l', yaw: 30                                         | cone: 30
            light 'l', colour: 'red'                                   | hexadecimal
            light 'l', power: keys([0.s, '#ff0000'])                   | must be a number
            light 'l', colour: keys([0.s, '#ff0000'], [2.s, '#0000ff', 'back-in']) | easing overshoots
            light 'l', beam: 'yes'                                     | true, false or a number
            prop('p') { model 'gun.gltf', animation: false, loop: false } | plays none
            """)
    void aMistakeIsNamedAtItsLine(String body, String message) {
        for (String camera : List.of(Scripts.FIXED, "at 0, 9, 0; lookAt 'l'")) {
            BadInputException error = scripts.refusal(Scripts.shot("", body, camera));

            assertThat(error).hasMessageContaining(message);
            assertThat(error.line()).hasValue(4);
        }
    }
}
