package spindrift.world.sound;

import java.util.List;
import spindrift.engine.curve.Curve;
import spindrift.engine.math.Scalars;
import spindrift.engine.math.Vec3;
import spindrift.engine.time.FrameRate;
import spindrift.engine.time.TickCache;
import spindrift.engine.time.Time;
import spindrift.world.state.ShotFrame;
import spindrift.world.state.ShotRange;
import spindrift.world.state.Surroundings;
import spindrift.world.state.Timeline;

/** Follows a film's camera between its frames. */
final class Microphone {
    /** Strikes are looked up once for this much of a shot. */
    private static final double STRETCH_S = 4;

    /**
     * A hop as one shot has it, even if a cut falls within it.
     *
     * @param thunders all that can be heard in it, and some that cannot
     */
    record Hop(Listener start, Listener end, List<Thunder> thunders) {}

    private final Timeline timeline;
    private final FrameRate rate;
    private final TickCache<Surroundings> frames;
    private final TickCache<List<Thunder>> stretches = new TickCache<>(7, this::thundersFrom);

    Microphone(Timeline timeline) {
        this.timeline = timeline;
        rate = timeline.film().rate();
        frames = new TickCache<>(4, timeline::surroundingsAt);
    }

    /** The first and last shots run on past the film's ends. */
    Hop hopAt(long index) {
        double filmS = (double) index * Grain.HOP_S;
        long frame = (long) Scalars.clamp(Math.floor(filmS * rate.perSecond()), 0, timeline.frameCount() - 1.0);
        ShotFrame place = timeline.locate(frame);
        ShotRange range = new ShotRange(place.shot(), frame - place.frame());
        long stretch = frame - place.frame() % rate.nearestFrame(STRETCH_S);
        return new Hop(listenerAt(range, index), listenerAt(range, index + 1), stretches.at(stretch));
    }

    /** One hop ends with the very bits that the next starts with, so no shock falls between them. */
    private Listener listenerAt(ShotRange range, long hop) {
        double shotS = (double) hop * Grain.HOP_S - rate.secondsAt(range.first());
        double position =
                Scalars.clamp(shotS * rate.perSecond(), 0, range.shot().frameCount() - 1.0);
        long frame = (long) position;
        double share = position - (double) frame;
        Surroundings before = frames.at(range.first() + frame);
        Surroundings after = frames.at(Math.min(range.first() + frame + 1, range.last()));
        Curve speed = range.shot().actionClock().speed();
        return new Listener(
                mix(before.eyeM(), after.eyeM(), share),
                mix(before.camera().right(), after.camera().right(), share),
                before.action().seconds() + speed.integral(rate.secondsAt(frame), shotS),
                Math.max(speed.at(shotS), 0),
                before.weather(),
                before.sea());
    }

    private static Vec3 mix(Vec3 from, Vec3 to, double share) {
        return from.plus(to.minus(from).times(share));
    }

    private List<Thunder> thundersFrom(long frame) {
        ShotFrame place = timeline.locate(frame);
        double aheadS = place.shot().actionClock().speed().integral(place.timeS(), place.timeS() + STRETCH_S + 1);
        Time now = frames.at(frame).action();
        return timeline.strikes(frame, now.minus(Thunder.LAST_HEARD), now.plus(Time.ofSeconds(aheadS))).stream()
                .map(Thunder::new)
                .toList();
    }
}
