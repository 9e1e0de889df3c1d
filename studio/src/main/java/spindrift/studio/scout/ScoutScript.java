package spindrift.studio.scout;

import java.util.Locale;
import spindrift.core.limit.Limit;
import spindrift.core.math.Vec2;
import spindrift.core.math.Vec3;

/** Writes the shot script for a scout match. */
public final class ScoutScript {
    private ScoutScript() {}

    public static String scriptOf(long seed, ScoutMatch match) {
        IslandFraming framing = match.framing();
        return String.format(
                Locale.ROOT,
                """
            // %s.
            // %s
            film { seed %d }

            shot('%s') {
                duration 6.s

                // The origin is the island's middle. With no weather block, the sky is the world's own at this place and time.
                %s
                %s

                camera {
                    lens %s.mm
                    key 0.s, at: %s, yaw: %s, pitch: %s
                    key 6.s, at: %s
                }
            }
            """,
                match.headline(),
                match.sky(),
                seed,
                nameOf(match),
                locationLine(match),
                timeLine(match),
                Limit.format(framing.lensMm()),
                position(framing.startM()),
                Limit.format(framing.yawDeg()),
                Limit.format(framing.pitchDeg()),
                position(framing.endM()));
    }

    static String nameOf(ScoutMatch match) {
        return match.island().name().toLowerCase(Locale.ROOT);
    }

    /** Returns the {@code location} line. Brackets keep Groovy from reading a negative x as a subtraction. */
    public static String locationLine(ScoutMatch match) {
        Vec2 centreM = match.island().centreM();
        return "location(" + Limit.format(centreM.x()) + ", " + Limit.format(centreM.z()) + ")";
    }

    public static String timeLine(ScoutMatch match) {
        return "time '" + match.moment().clock() + "', day: " + match.moment().day();
    }

    private static String position(Vec3 metres) {
        return "[" + Limit.format(metres.x()) + ", " + Limit.format(metres.y()) + ", " + Limit.format(metres.z()) + "]";
    }
}
