package spindrift.world.cast;

import spindrift.engine.digest.HashTag;
import java.util.List;
import java.util.stream.Stream;
import spindrift.ocean.wake.Wake;
import spindrift.world.model.Figure;
import spindrift.world.model.Puff;

/** Everything to draw for some actors at one instant. */
@HashTag("Cast")
public record Cast(List<Figure> figures, List<Wake> wakes, List<Puff> smoke) {
    public static final Cast NONE = new Cast(List.of(), List.of(), List.of());

    public Cast {
        figures = List.copyOf(figures);
        wakes = List.copyOf(wakes);
        smoke = List.copyOf(smoke);
    }

    public Cast plus(Cast other) {
        return new Cast(joined(figures, other.figures), joined(wakes, other.wakes), joined(smoke, other.smoke));
    }

    private static <T> List<T> joined(List<T> first, List<T> second) {
        return Stream.concat(first.stream(), second.stream()).toList();
    }
}
