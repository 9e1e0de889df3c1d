package spindrift.actors.gltf;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Collects the parts of a file that Spindrift cannot use, for one warning. It also validates numbers. */
final class UnusedParts {
    /** How far a number may be outside its range and still be clamped without a warning. */
    static final double ROUNDING = 1e-3;

    private final Set<String> parts = new LinkedHashSet<>();

    /** Adds a noun phrase, unless it is already there. */
    void add(String part) {
        parts.add(part);
    }

    /** Returns the warning, if anything is unused, to complete a sentence that starts with the file's name. */
    Optional<String> warning() {
        return parts.isEmpty()
                ? Optional.empty()
                : Optional.of("has parts that Spindrift cannot use: " + String.join("; ", parts) + ".");
    }

    /** Returns a property's value, limited to the range from 0 to {@code high}. */
    double clamped(String property, double value, double high) {
        if (Double.isNaN(value)) {
            throw notFinite(property);
        }
        if (value < -ROUNDING || value > high + ROUNDING) {
            add(property + " values outside glTF's range (they are clamped)");
        }
        return Math.min(Math.max(value, 0), high);
    }

    /** Returns a property's numbers, or its default if it is absent or has the wrong length. */
    double[] vector(String property, List<? extends Number> given, double... fallback) {
        if (given.size() != fallback.length) {
            if (!given.isEmpty()) {
                add("the " + property + " of " + given.size() + " numbers in place of " + fallback.length);
            }
            return fallback;
        }
        if (!given.stream().mapToDouble(Number::doubleValue).allMatch(Double::isFinite)) {
            throw notFinite(property);
        }
        return given.stream().mapToDouble(Number::doubleValue).toArray();
    }

    /** Returns a colour's red, green, blue and alpha, each from 0 to 1. Exporters give three numbers or four. */
    double[] colour(String property, List<Float> given, double defaultLevel) {
        List<Float> rgba = new ArrayList<>(given);
        if (rgba.size() == 3) {
            rgba.add(1f);
        }
        double[] colour = vector(property, rgba, defaultLevel, defaultLevel, defaultLevel, 1);
        for (int channel = 0; channel < colour.length; channel++) {
            colour[channel] = clamped(property, colour[channel], 1);
        }
        return colour;
    }

    private static GltfException notFinite(String property) {
        return GltfException.damaged("the " + property + " holds a number that is not finite");
    }
}
