package spindrift.world.state;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import spindrift.engine.cache.Recent;
import spindrift.engine.camera.Lift;
import spindrift.engine.camera.Motion;
import spindrift.engine.camera.Shake;
import spindrift.engine.curve.Curve;
import spindrift.engine.error.Cancellation;
import spindrift.world.film.ClockMap;
import spindrift.world.film.WorldScene;

/**
 * Computes the lift that keeps a camera above the land, the seabed and the waves.
 *
 * @param waves false lets the camera go under water
 */
public record Clamp(double clearanceM, double smoothingS, boolean waves) {
    /** A camera's motion before it is clamped, and the scene that it moves through. */
    public record Flight(WorldScene scene, long seed, ClockMap action, ClockMap sky, Motion eye, Optional<Shake> shake) {}

    private record Question(Clamp clamp, Flight flight, long firstTick, long lastTick) {}

    /** A cache of results, since a script is evaluated twice, and again at every edit in a preview. */
    private static final Recent<Question, Curve> ANSWERS = new Recent<>(64, Clamp::answer);

    /** Returns how far before and after a time the camera's motion affects the lift at that time. */
    public double foresightS() {
        return (new Lift(smoothingS).ticksFelt() + 2.0) / Lift.TICKS_PER_SECOND;
    }

    /** Returns the lift between two shot times. A longer span gives the same values within this one. */
    public Curve liftM(Flight flight, double fromS, double toS) {
        long firstTick = (long) Math.floor((fromS - foresightS()) * Lift.TICKS_PER_SECOND);
        long lastTick = (long) Math.ceil((toS + foresightS()) * Lift.TICKS_PER_SECOND);
        return ANSWERS.get(new Question(this, flight, firstTick, lastTick));
    }

    private static Curve answer(Question question) {
        Headroom headroom = new Headroom(question.clamp, question.flight);
        List<Lift.Tick> ticks = new ArrayList<>();
        double beforeM = headroom.needAfter(question.firstTick - 1);
        for (long tick = question.firstTick; tick <= question.lastTick; tick++) {
            Cancellation.check();
            double afterM = headroom.needAfter(tick);
            ticks.add(new Lift.Tick(headroom.eyeAt((double) tick).y(), Math.max(beforeM, afterM)));
            beforeM = afterM;
        }
        return new Lift(question.clamp.smoothingS).of(question.firstTick, ticks);
    }
}
