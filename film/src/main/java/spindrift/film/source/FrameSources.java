package spindrift.film.source;

import java.util.List;
import java.util.ServiceLoader;
import spindrift.core.error.BadInputException;
import spindrift.film.Film;

/** The frame source types on the class path, each named in a {@code META-INF/services} file of its module. */
public final class FrameSources {
    private static final List<FrameSourceType> ALL = ServiceLoader.load(FrameSourceType.class).stream()
            .map(ServiceLoader.Provider::get)
            .toList();

    private FrameSources() {}

    public static List<FrameSourceType> all() {
        return ALL;
    }

    /** Opens a film with the type that renders its scenes. */
    public static FrameSource open(Film film) {
        return ALL.stream()
                .filter(type -> film.scenes().stream().allMatch(type.sceneType()::isInstance))
                .findFirst()
                .orElseThrow(() -> new BadInputException("No one frame source renders all of the film's scenes."))
                .open(film);
    }
}
