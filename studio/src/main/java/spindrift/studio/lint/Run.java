package spindrift.studio.lint;

import java.util.Optional;
import spindrift.engine.time.FrameRate;
import spindrift.world.film.Hazard;
import spindrift.world.state.ShotRange;

/** Accumulates consecutive frames with one hazard into a finding. Frames count from the shot's start. */
final class Run {
    private final Hazard hazard;
    private final long first;
    private final Fault opening;
    private double lowestM = Double.POSITIVE_INFINITY;
    long last;

    Run(Hazard hazard, long first, Fault opening) {
        this.hazard = hazard;
        this.first = first;
        this.opening = opening;
    }

    void extend(long frame, Fault fault) {
        last = frame;
        lowestM = Math.min(lowestM, fault.clearanceM().orElse(lowestM));
    }

    Finding toFinding(ShotRange shot, FrameRate rate) {
        Optional<Finding.Clearance> clearance = opening.clearanceM().stream()
                .mapToObj(firstM -> new Finding.Clearance(firstM, lowestM))
                .findAny();
        String sentence = opening.sentence() + clearance.map(Run::describe).orElse("");
        return new Finding(
                hazard,
                shot,
                shot.first() + first,
                shot.first() + last,
                sentence,
                advice(),
                allowLine(rate),
                clearance);
    }

    private static String describe(Finding.Clearance clearance) {
        String lowest = clearance.lowestM() < clearance.firstM()
                ? " at first, and " + Fault.number(clearance.lowestM()) + " m at worst."
                : ".";
        return ": its clearance is " + Fault.number(clearance.firstM()) + " m" + lowest;
    }

    private String advice() {
        return switch (hazard) {
            case GROUND -> "Raise the camera or go round";
            case WATER -> "Raise the camera";
            case FLIP -> "Give the turn more time";
            case JUMP -> "Ease the move";
            case LATCH -> "Turn the camera or move the latch";
        };
    }

    /** Returns the {@code allow} line. Its span is rounded outwards, so that it can be pasted unchanged. */
    private String allowLine(FrameRate rate) {
        return "allow '" + hazard.word() + "', from: "
                + Fault.number(Math.floor(100 * rate.secondsAt(first)) / 100) + ".s, to: "
                + Fault.number(Math.ceil(100 * rate.secondsAt(last)) / 100) + ".s";
    }
}
