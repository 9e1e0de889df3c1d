package spindrift.world.sound;

import java.util.List;
import spindrift.engine.curve.Curve;
import spindrift.engine.math.Scalars;
import spindrift.engine.math.Vec3;
import spindrift.engine.time.FrameRate;
import spindrift.engine.time.TickCache;
import spindrift.engine.time.Time;
import spindrift.world.state.ShotRange;
import spindrift.world.state.Surroundings;
import spindrift.world.state.WorldSource;

/** Gives the listener and nearby thunder for each hop of a shot, interpolating the camera between frames. */
final class Microphone {
    /** Strikes are looked up once for each window of this length. */
    private static final double STRETCH_S = 4;

    /**
     * The listener at the start and end of one hop.
     *
     * @param thunders all that are audible in the hop, and possibly others
     */
    record Hop(Listener start, Listener end, List<Thunder> thunders) {}

    private final WorldSource source;
    private final ShotRange range;
    private final FrameRate rate;
    private final TickCache<Surroundings> frames;
    private final TickCache<List<Thunder>> stretches = new TickCache<>(2, this::thundersIn);

    Microphone(WorldSource source, ShotRange range) {
        this.range = range;
        this.source = source;
        rate = source.film().rate();
        frames = new TickCache<>(4, frame -> source.surroundingsAt(range.first() + frame));
    }

    /** Returns a hop, counted from the shot's start. Outside the shot the camera is still and the action continues. */
    Hop hopAt(long index) {
        long stretch = (long) framesAt(index) / rate.nearestFrame(STRETCH_S);
        return new Hop(listenerAt(index), listenerAt(index + 1), stretches.at(stretch));
    }

    private double framesAt(long hop) {
        return Scalars.clamp(
                (double) hop * Grain.HOP_S * rate.perSecond(), 0, range.shot().frameCount() - 1.0);
    }

    /** Returns the listener at a hop's start. Adjacent hops share the exact value, so no shock falls between them. */
    private Listener listenerAt(long hop) {
        double shotS = (double) hop * Grain.HOP_S + secondsAt(0);
        long frame = (long) framesAt(hop);
        double share = Scalars.fract(framesAt(hop));
        Surroundings before = frames.at(frame);
        Surroundings after = frames.at(Math.min(frame + 1, range.shot().frameCount() - 1));
        Curve speed = range.shot().actionClock().speed();
        return new Listener(
                mix(before.eyeM(), after.eyeM(), share),
                mix(before.camera().right(), after.camera().right(), share),
                before.action().seconds() + speed.integral(secondsAt(frame), shotS),
                Math.max(speed.at(shotS), 0),
                before.weather(),
                before.sea());
    }

    private double secondsAt(long frame) {
        return rate.secondsAt(frame - range.shot().edit().start());
    }

    private static Vec3 mix(Vec3 from, Vec3 to, double share) {
        return from.plus(to.minus(from).times(share));
    }

    private List<Thunder> thundersIn(long stretch) {
        long frame = stretch * rate.nearestFrame(STRETCH_S);
        double shotS = secondsAt(frame);
        Time ahead = Time.ofSeconds(range.shot().actionClock().speed().integral(shotS, shotS + STRETCH_S + 1));
        Time now = frames.at(frame).action();
        return source.strikes(range.first() + frame, now.minus(Thunder.LAST_HEARD), now.plus(ahead)).stream()
                .map(Thunder::new)
                .toList();
    }
}
