package spindrift.script.load;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import spindrift.actors.entity.DrawList;
import spindrift.actors.model.ModelInstance;
import spindrift.core.math.Pose;
import spindrift.core.math.Vec3;
import spindrift.engine.draw.LocalLight;
import spindrift.engine.particle.Emitter;
import spindrift.engine.particle.EmitterKind;
import spindrift.engine.particle.ParticleSprite;
import spindrift.engine.particle.Particles;
import spindrift.film.Film;
import spindrift.film.json.FilmJson;
import spindrift.ocean.wake.SplashRing;

class EffectWordTest {
    private static final String BUOY = "model '" + Scripts.EXAMPLES.resolve("models/buoy.glb") + "'";

    private Scripts scripts;

    @BeforeEach
    void useFolder(@TempDir Path folder) {
        scripts = new Scripts(folder);
    }

    private static DrawList at(Film film, long frame) {
        return Scripts.sample(film, frame).drawList();
    }

    private static List<EmitterKind> kindsAt(Film film, long frame) {
        return at(film, frame).itemsOf(Emitter.class).stream()
                .map(emitter -> emitter.emission().kind())
                .toList();
    }

    @ParameterizedTest
    @CsvSource({
        "smoke, SMOKE, 0, 0",
        "steam, STEAM, 0, 0",
        "fire, FIRE, 1, 0",
        "sparks, SPARKS, 1, 0",
        "flash, MUZZLE_FLASH, 1, 0",
        "explosion, EXPLOSION, 1, 0",
        "splash, SPLASH, 0, 1"
    })
    void eachKindStartsOnTimeAndSurvivesSaving(String word, EmitterKind kind, int lights, int rings) {
        Film film = scripts.loadShot("effect 'e', kind: '" + word + "', at: [0, 0, -40], from: 1.s, to: 3.s, size: 2");

        assertThat(at(film, 29).items()).isEmpty();
        assertThat(kindsAt(film, 33)).containsExactly(kind);
        assertThat(at(film, 33).itemsOf(LocalLight.class)).hasSize(lights);
        assertThat(at(film, 33).itemsOf(SplashRing.class)).hasSize(rings);
        assertThat(FilmJson.read(FilmJson.write(film))).isEqualTo(film);
    }

    @Test
    void aFiresLightFlickersTakesItsColourAndGoesOutAfterItsEnd() {
        Film film = scripts.loadShot("effect 'e', kind: 'fire', to: 2.s, colour: '#00ff00'");
        List<LocalLight> lights = List.of(
                at(film, 0).itemsOf(LocalLight.class).get(0),
                at(film, 4).itemsOf(LocalLight.class).get(0));

        assertThat(lights).map(light -> light.power().g()).doesNotHaveDuplicates();
        assertThat(lights).allSatisfy(light -> assertThat(light.power().r()).isZero());
        assertThat(at(film, 90).itemsOf(LocalLight.class)).isEmpty();
        assertThat(kindsAt(film, 90)).containsExactly(EmitterKind.FIRE);
    }

    @Test
    void aFlashOnAShipIsPlacedAndAimedInItsFrame() {
        Film film = scripts.loadShot("""
                weather { wind 0 }
                ship('tern') { start at: [0, -50], heading: 90 }
                effect 'gun', kind: 'flash', on: 'tern', at: [3, 2, 0], yaw: 90, from: 1.s
                """);
        Pose ship = at(film, 30).itemsOf(ModelInstance.class).get(0).pose();
        Vec3 muzzleM = ship.pointToWorld(new Vec3(3, 2, 0));
        Emitter flash = at(film, 45).itemsOf(Emitter.class).get(1);

        assertThat(flash.latestSourceM().distanceTo(muzzleM)).isLessThan(0.1);
        // Starboard of a ship that heads east is south.
        assertThat(Particles.of(flash).stream()
                        .map(sprite -> sprite.atM().minus(muzzleM))
                        .reduce(Vec3.ZERO, Vec3::plus)
                        .flat()
                        .bearingDeg())
                .isCloseTo(180, within(8.0));
    }

    @Test
    void anExplosionsLightStaysInItsFireballAsItsSourceFliesOn() {
        Film film = scripts.loadShot("""
                weather { wind 12, from: 0 }
                effect 'e', kind: 'explosion', at: keys([0.s, [0, 50, 0]], [4.s, [240, 50, 0], 'linear']), from: 1.s
                """);
        DrawList drawn = at(film, 60);
        List<Vec3> fireballM = Particles.of(drawn.itemsOf(Emitter.class).get(0)).stream()
                .filter(sprite -> sprite.opticalDepth() > 4 && sprite.radiusM() > 1)
                .map(ParticleSprite::atM)
                .toList();
        Vec3 centreM = fireballM.stream().reduce(Vec3.ZERO, Vec3::plus).times(1.0 / fireballM.size());

        // The fireball is about 9 m wide, and its source is 60 m further on.
        assertThat(drawn.itemsOf(LocalLight.class).get(0).atM().distanceTo(centreM))
                .isLessThan(6);
    }

    @Test
    void keyedStrengthTurnsItOff() {
        Film film = scripts.loadShot("effect 'e', kind: 'sparks', strength: keys([0.s, 1], [0.5.s, 0])");

        assertThat(kindsAt(film, 0)).containsExactly(EmitterKind.SPARKS);
        assertThat(at(film, 110).items()).isEmpty();
    }

    @Test
    void aKeyedPropAndTheLeviathanThrowWaterAndAFloatingPropDoesNot() {
        Film falling =
                scripts.loadShot("prop('p') { " + BUOY + "; key 0.s, at: [0, 12, -20]; key 2.s, at: [0, -12, -20] }");

        assertThat(kindsAt(falling, 0)).isEmpty();
        assertThat(kindsAt(falling, 45)).contains(EmitterKind.SPLASH);
        assertThat(kindsAt(scripts.loadShot("leviathan 'l', breach: 2.s"), 30))
                .contains(EmitterKind.BREACH, EmitterKind.WASH, EmitterKind.RUNOFF);
        assertThat(kindsAt(
                        scripts.loadShot("weather { wind 14 }; prop('p') { " + BUOY + "; floats at: [0, -20] }"), 45))
                .isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            effect 'a', at: [0, 1, 2]                       | kind
            effect 'a', kind: 'smok'                        | Did you mean 'smoke'?
            effect 'a', kind: 'fire', size: 0               | size must be from 0.05 to 50
            effect 'a', kind: 'fire', strength: 2           | strength must be from 0 to 1
            effect 'a', kind: 'fire', from: 3.s, to: 2.s    | 'to:' must be after its start, at 3 s
            effect 'a', kind: 'splash', to: (-1).s          | 'to:' must be after its start, at 0 s
            (0..2000).each { effect 'e' + it, kind: 'fire' } | 'effect' at most 2000 times
            effect 'a', kind: 'fire', on: 'tern'            | 'tern'
            """)
    void refusesBadWordsWithTheCause(String body, String message) {
        assertThat(scripts.shotRefusal(body)).hasMessageContaining(message);
    }
}
