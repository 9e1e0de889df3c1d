package spindrift.core.grade;

import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import spindrift.core.math.Scalars;

/** A part of a grade that cannot be interpolated, and so is cross-faded by its strength. */
interface GradeLayer<T extends GradeLayer<T>> {
    /** Returns the strength, from 0 to 1. */
    double strength();

    T withStrength(double strength);

    /** Returns the layers during a dissolve, strongest first. A layer that both sides have appears once. */
    static <T extends GradeLayer<T>> List<T> crossFade(List<T> from, List<T> to, double fraction) {
        return Stream.concat(from.stream(), to.stream())
                .map(layer -> layer.withStrength(1))
                .distinct()
                .map(whole -> whole.withStrength(Scalars.mix(strengthOf(whole, from), strengthOf(whole, to), fraction)))
                .filter(layer -> layer.strength() > 0)
                .sorted(Comparator.comparingDouble(layer -> -layer.strength()))
                .limit(ColourGrade.MAX_LAYERS)
                .toList();
    }

    private static <T extends GradeLayer<T>> double strengthOf(T whole, List<T> layers) {
        return layers.stream()
                .filter(layer -> layer.withStrength(1).equals(whole))
                .mapToDouble(GradeLayer::strength)
                .sum();
    }
}
