package spindrift.world.film;

import java.math.BigDecimal;
import java.math.MathContext;
import spindrift.engine.curve.Curve;
import spindrift.engine.error.BadInputException;

/** The range of each number that a film holds. */
public enum Limit {
    WIND_SPEED("The wind's speed", 0, 40, " m/s"),
    FETCH("The fetch", 100, 10_000_000, " m"),
    BEARING("An angle", -36_000, 36_000, " degrees"),
    WAVE_GAIN("The waves' gain", 0, 3, ""),
    SWELL_HEIGHT("The swell's height", 0, 15, " m"),
    SWELL_PERIOD("The swell's period", 3, 25, " s"),
    CLOUD_COVER("Cloud cover", 0, 1, ""),
    STORM("A storm's strength", 0, 1, ""),
    STORM_RADIUS("A storm's radius", 1500, 6000, " m"),
    STRIKE_RATE("A storm's lightning", 0, 15, ""),
    RAIN("The rain's strength", 0, 1, ""),
    FOG("The fog's strength", 0, 1, ""),
    ISLAND_RADIUS("An island's radius", 60, 1200, " m"),
    ISLAND_AGE("An island's age", 0, 1, ""),
    HEIGHTMAP_HEIGHT("A heightmap's height", 1, 1200, " m"),
    ANIMALS("The count of a flock or school", 1, 500, ""),
    FLOCK_RADIUS("A flock's radius", 15, 500, " m"),
    FLOCK_HEIGHT("A flock's height", 3, 500, " m"),
    ROOSTING("The share of time spent roosting", 0, 1, ""),
    SWIMMING_SPEED("A swimming speed", 0.05, 20, " m/s"),
    LEVIATHAN_LENGTH("A leviathan's length", 10, 300, " m"),
    LEVIATHAN_TURN("A leviathan's turn", -180, 180, " degrees"),
    SCHOOL_RADIUS("A school's radius", 2, 50, " m"),
    SCHOOL_DEPTH("A school's depth", 0.5, 30, " m"),
    FISH_LENGTH("A fish's length", 0.05, 2, " m"),
    MODEL_SCALE("A model's scale", 0.0001, 10_000, ""),
    MODEL_LIFT("A model's lift", -1000, 1000, " m"),
    HULL_LENGTH("A hull's length", 0.2, 400, " m"),
    SHIP_SPEED("A ship's speed", -10, 40, " m/s"),
    THROTTLE("The throttle", -1, 1, ""),
    RUDDER("The rudder", -1, 1, ""),
    SMOOTHING("A camera's smoothing", 0, 30, " s"),
    ORBIT_RADIUS("An orbit's radius", 0.1, 10_000, " m"),
    CRANE_ARM("A crane's arm", 0.1, 10_000, " m"),
    CRANE_LIFT("A crane's lift", -90, 90, " degrees"),
    ANIMATION_START("The start in an animation", 0, 10_000_000, " s"),
    SHAKE("The amount of shake", 0, 20, ""),
    SHAKE_PACE("The pace of shake", 0.05, 4, ""),
    CLEARANCE("A clamp's clearance", 0.05, 1000, " m"),
    CLAMP_SMOOTHING("A clamp's smoothing", 0.2, 30, " s"),
    KEYED_DOLLY_SPEED("A dolly's speed", 0, 10_000, " m/s"),
    ELEVATION("An elevation", -90, 90, " degrees"),
    MOON_PHASE("The moon's phase", 0, 1, ""),
    ACTION_SPEED("The speed of action", 0, 100, ""),
    SKY_SPEED("The speed of the sky", 0, 100_000, ""),
    TITLE_SIZE("The size of a title or a logo, as a share of the picture,", 0.005, 1, ""),
    POSITION("A position, as a share of the picture,", 0.01, 0.99, ""),
    TRACKING("Tracking", -0.1, 2, " em"),
    LEADING("Leading", 0.5, 5, " em"),
    OPACITY("An opacity, a shadow or a plate", 0, 1, ""),
    GAIN("A gain", Music.SILENT_DB, 24, " dB"),
    EXPOSURE("Exposure", -16, 16, " stops"),
    WHITE_BALANCE("The white balance", 2500, 15_000, " kelvin"),
    TINT("The tint", -50, 50, ""),
    CONTRAST("Contrast", 0.25, 2, ""),
    SATURATION("Saturation", 0, 2, ""),
    VIGNETTE("The vignette", 0, 1, ""),
    GRAIN("Grain", 0, 1, ""),
    GRAIN_SIZE("The size of grain", 0.5, 4, ""),
    LETTERBOX("The letterbox's ratio of width to height", 0.25, 4, ""),
    LUT_STRENGTH("A LUT's strength", 0, 1, ""),
    LENS("A lens", 4, 2000, " mm"),
    SHUTTER("A shutter's angle", 0, 360, " degrees"),
    F_STOP("An f-stop", 0.1, 64, ""),
    FOCUS("The distance in focus", 0.1, 100_000, " m"),
    LENS_SAMPLES("The samples of a shutter or an aperture", 1, 64, ""),
    HANDLES("A handle", 0, 1000, " frames"),
    PITCH("Pitch", -90, 90, " degrees"),
    CAMERA_HEIGHT("The camera's height", -10_000, 10_000, " m"),
    DOLLY_SPEED("A dolly's speed", 0.001, 10_000, " m/s"),
    COORDINATE("A coordinate", -10_000_000, 10_000_000, " m"),
    DAY("The day", -10_000, 10_000, ""),
    DURATION("A duration", 0, 86_400, " s"),
    TIME("A time", -10_000_000, 10_000_000, " s");

    private final String subject;
    private final double low;
    private final double high;
    private final String unit;

    Limit(String subject, double low, double high, String unit) {
        this.subject = subject;
        this.low = low;
        this.high = high;
        this.unit = unit;
    }

    /** Returns the value, or throws {@link BadInputException} if it is out of range or not a number. */
    public double check(double value) {
        if (value >= low && value <= high) {
            return value;
        }
        throw new BadInputException(
                subject + " must be from " + plain(low) + " to " + plain(high) + unit + ", not " + plain(value) + ".");
    }

    /** A curve leaves the range of its keys only where an easing overshoots. */
    public Curve check(Curve curve) {
        curve.keys().forEach(key -> check(key.value()));
        if (curve.extremes().anyMatch(value -> value < low || value > high)) {
            throw new BadInputException(
                    subject + " must be from " + plain(low) + " to " + plain(high) + unit
                            + ", and its easing overshoots that. Choose one that is neither back nor elastic, or move the keys.");
        }
        return curve;
    }

    /** A number as a person would write it in a message. */
    public static String plain(double value) {
        if (!(Math.abs(value) < 1e15)) {
            return Double.toString(value);
        }
        return BigDecimal.valueOf(value)
                .round(new MathContext(9))
                .stripTrailingZeros()
                .toPlainString();
    }
}
