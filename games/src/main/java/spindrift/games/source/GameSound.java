package spindrift.games.source;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.ShortBuffer;
import spindrift.core.build.HashedCode;
import spindrift.core.math.Scalars;
import spindrift.core.sound.SampleRate;
import spindrift.core.time.Time;
import spindrift.film.ClockMap;
import spindrift.film.timeline.ShotCamera;
import spindrift.games.take.SurveyLog;

/** A shot's part of its take's sound. It plays at the shot's speed, like tape, so slow motion is lower. */
@HashedCode
final class GameSound {
    private static final int CHANNELS = 2;

    private final ShortBuffer samples;
    private final int rate;
    private final ClockMap clock;
    private final double startS;

    GameSound(SurveyLog log, ShotCamera camera) {
        ByteBuffer bytes = ByteBuffer.allocate(
                log.ticks().stream().mapToInt(tick -> tick.sound().length).sum());
        log.ticks().forEach(tick -> bytes.put(tick.sound()));
        samples = bytes.flip().order(ByteOrder.LITTLE_ENDIAN).asShortBuffer();
        rate = log.soundRate();
        clock = camera.shot().actionClock();
        startS = camera.secondsAt(0);
    }

    float at(int channel, long sample) {
        double shotS = startS + (double) sample / SampleRate.PER_SECOND;
        if (rate == 0 || clock.speed().at(shotS) == 0) {
            return 0;
        }
        double place = clock.sceneTimeAt(Time.ofSeconds(shotS)).seconds() * rate;
        long before = (long) Math.floor(place);
        return (float) Scalars.mix(stored(channel, before), stored(channel, before + 1), place - (double) before);
    }

    private double stored(int channel, long sample) {
        long index = CHANNELS * sample + channel;
        return sample < 0 || index >= samples.limit() ? 0 : (double) samples.get((int) index) / Short.MAX_VALUE;
    }
}
