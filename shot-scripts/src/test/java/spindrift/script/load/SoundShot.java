package spindrift.script.load;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import spindrift.actors.entity.Actor;
import spindrift.actors.sound.Earshot;
import spindrift.actors.sound.PointSound;
import spindrift.core.sound.SampleRate;
import spindrift.encoder.Recording;
import spindrift.film.Film;
import spindrift.film.sound.SoundExcerpt;
import spindrift.film.timeline.Timeline;
import spindrift.world.scene.WorldScene;
import spindrift.world.sound.ShotSound;
import spindrift.world.source.WorldSource;
import spindrift.world.state.SceneActors;
import spindrift.world.state.ShotSampler;

/** One shot, in a flat calm unless it sets its weather, for measuring what something adds to its sound. */
record SoundShot(Film film) {
    static SoundShot of(Path folder, double seconds, String body, String camera) {
        String weather = body.contains("weather") ? "" : "weather { wind 0 }";
        return new SoundShot(new Scripts(folder)
                .load("shot('a') { duration %s.s; time '12:00'; %s\n %s\n camera { %s } }"
                        .formatted(seconds, weather, body, camera)));
    }

    static String facing(double yawDeg, double x, double y, double z) {
        return "key 0.s, at: [%s, %s, %s], yaw: %s".formatted(x, y, z, yawDeg);
    }

    Recording record() {
        return record(0, new WorldSource(film).timeline().frameCount());
    }

    Recording record(long firstFrame, long endFrame) {
        return Recording.of(SoundExcerpt.of(new WorldSource(film), LongStream.range(firstFrame, endFrame)));
    }

    /** Returns the shot's sound with other sounds in place of its actors'. */
    Recording recordWith(Function<Earshot, List<PointSound>> sounds) {
        Timeline timeline = new Timeline(film);
        ShotSampler sampler = ShotSampler.of(timeline.cameras().get(0), scene(), film.seed());
        ShotSound sound = new ShotSound(sampler.surroundings(), earshot -> List.of(), sounds, film.seed());
        float[][] samples = new float[2][(int) SampleRate.samplesIn(timeline.frameCount(), film.rate())];
        for (int i = 0; i < samples[0].length; i++) {
            samples[0][i] = sound.at(0, i);
            samples[1][i] = sound.at(1, i);
        }
        return new Recording(samples[0], samples[1]);
    }

    /** Returns what some sounds add to the samples. That is exactly their tones and knocks, and roughly their noise. */
    Recording added(Function<Earshot, List<PointSound>> sounds) {
        Recording with = recordWith(sounds);
        Recording without = recordWith(earshot -> List.of());
        for (int i = 0; i < with.length(); i++) {
            with.left()[i] -= without.left()[i];
            with.right()[i] -= without.right()[i];
        }
        return with;
    }

    /** Returns what its one actor adds to the samples. */
    Recording addedByActor() {
        return added(actor()::soundsIn);
    }

    Actor actor() {
        return SceneActors.of(scene(), film.seed()).actors().get(0);
    }

    private WorldScene scene() {
        return WorldScene.allOf(film).get(0);
    }

    /** Returns the rate, within a range, at which a recording's loudness repeats most strongly. */
    static double rhythmHz(Recording sound, double lowHz, double highHz) {
        double stepS = 0.01;
        double[] levels = IntStream.range(0, sound.length() / 480)
                .mapToDouble(step ->
                        Math.pow(10, sound.samples(480 * step, 480 * step + 480).levelDb() / 20))
                .toArray();
        double mean = Arrays.stream(levels).average().orElseThrow();
        return IntStream.rangeClosed(0, 2000)
                .mapToObj(index -> lowHz + (highHz - lowHz) * index / 2000)
                .max(Comparator.comparingDouble(hz -> {
                    double real = 0;
                    double imaginary = 0;
                    for (int step = 0; step < levels.length; step++) {
                        real += (levels[step] - mean) * Math.cos(2 * Math.PI * hz * step * stepS);
                        imaginary += (levels[step] - mean) * Math.sin(2 * Math.PI * hz * step * stepS);
                    }
                    return Math.hypot(real, imaginary);
                }))
                .orElseThrow();
    }
}
