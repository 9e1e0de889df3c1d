package spindrift.studio.scout;

import java.util.Locale;
import spindrift.engine.math.Vec2;
import spindrift.engine.math.Vec3;
import spindrift.world.film.Limit;

/** Writes the shot script for a scout match. */
public final class ReadyShot {
    private ReadyShot() {}

    public static String scriptOf(long seed, Find find) {
        Framing framing = find.framing();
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
                find.headline(),
                find.sky(),
                seed,
                nameOf(find),
                locationLine(find),
                timeLine(find),
                Limit.plain(framing.lensMm()),
                position(framing.startM()),
                Limit.plain(framing.yawDeg()),
                Limit.plain(framing.pitchDeg()),
                position(framing.endM()));
    }

    static String nameOf(Find find) {
        return find.island().name().toLowerCase(Locale.ROOT);
    }

    /** Returns the {@code location} line. Brackets keep Groovy from reading a negative x as a subtraction. */
    public static String locationLine(Find find) {
        Vec2 centreM = find.island().centreM();
        return "location(" + Limit.plain(centreM.x()) + ", " + Limit.plain(centreM.z()) + ")";
    }

    public static String timeLine(Find find) {
        return "time '" + find.moment().clock() + "', day: " + find.moment().day();
    }

    private static String position(Vec3 metres) {
        return "[" + Limit.plain(metres.x()) + ", " + Limit.plain(metres.y()) + ", " + Limit.plain(metres.z()) + "]";
    }
}
