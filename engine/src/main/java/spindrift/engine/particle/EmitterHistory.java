package spindrift.engine.particle;

import java.util.List;
import spindrift.core.math.Scalars;
import spindrift.core.math.Vec2;
import spindrift.core.math.Vec3;
import spindrift.engine.particle.Emitter.SourcePoint;

/** Interpolates an emitter's source and wind, at the births of its living particles. */
final class EmitterHistory {
    private final Emitter emitter;
    private final double stepS;
    private final double trackStartS;
    private final double windStartS;

    /** The integral of the wind up to each of its samples. */
    private final Vec2[] windRunsM;

    EmitterHistory(Emitter emitter) {
        this.emitter = emitter;
        stepS = emitter.emission().kind().trackStepS();
        double firstS = emitter.emission().firstBirthS(emitter.nowS());
        trackStartS = Math.floor(firstS / stepS) * stepS;
        windStartS = Math.floor(firstS / Emitter.WIND_STEP_S) * Emitter.WIND_STEP_S;
        List<Vec2> winds = emitter.windsMps();
        windRunsM = new Vec2[winds.size()];
        windRunsM[0] = Vec2.ZERO;
        for (int i = 1; i < winds.size(); i++) {
            windRunsM[i] =
                    windRunsM[i - 1].plus(winds.get(i - 1).plus(winds.get(i)).times(Emitter.WIND_STEP_S / 2));
        }
    }

    SourcePoint sourceAt(double timeS) {
        double place = (timeS - trackStartS) / stepS;
        int index = segment(place, emitter.track().size());
        SourcePoint from = emitter.track().get(index);
        SourcePoint to = emitter.track().get(index + 1);
        double share = place - index;
        Vec3 direction = from.direction().mix(to.direction(), share);
        return new SourcePoint(
                from.atM().mix(to.atM(), share),
                direction.length() > 0 ? direction.normalized() : to.direction(),
                Scalars.mix(from.strength(), to.strength(), share));
    }

    Vec3 velocityMps(double timeS) {
        List<SourcePoint> track = emitter.track();
        int index = segment((timeS - trackStartS) / stepS, track.size());
        return track.get(index + 1).atM().minus(track.get(index).atM()).times(1 / stepS);
    }

    /** Returns the wind at a time. */
    Vec2 windMps(double timeS) {
        double place = (timeS - windStartS) / Emitter.WIND_STEP_S;
        int index = segment(place, windRunsM.length);
        Vec2 from = emitter.windsMps().get(index);
        return from.plus(emitter.windsMps().get(index + 1).minus(from).times(place - index));
    }

    /** Returns the mean wind from a time until now. */
    Vec2 meanWindMps(double sinceS) {
        double spanS = emitter.nowS() - sinceS;
        return spanS < 1e-6
                ? windMps(sinceS)
                : windRunM(emitter.nowS()).minus(windRunM(sinceS)).times(1 / spanS);
    }

    private Vec2 windRunM(double timeS) {
        int index = segment((timeS - windStartS) / Emitter.WIND_STEP_S, windRunsM.length);
        double restS = timeS - windStartS - index * Emitter.WIND_STEP_S;
        return windRunsM[index].plus(
                emitter.windsMps().get(index).plus(windMps(timeS)).times(restS / 2));
    }

    private static int segment(double place, int samples) {
        return (int) Scalars.clamp(place, 0, samples - 2);
    }
}
