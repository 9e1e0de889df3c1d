package spindrift.film.source;

import java.util.Comparator;
import java.util.List;
import java.util.ServiceLoader;
import java.util.function.Function;
import spindrift.core.error.BadInputException;
import spindrift.core.frame.PendingFrame;
import spindrift.core.frame.RenderSettings;
import spindrift.film.Film;
import spindrift.film.Scene;

/** The frame source types on the class path, each named in a {@code META-INF/services} file of its module. */
public final class FrameSources {
    private static final List<FrameSourceType> ALL = ServiceLoader.load(FrameSourceType.class).stream()
            .map(ServiceLoader.Provider::get)
            // The first type of a mixed film numbers its devices, so the order must not depend on the class path.
            .sorted(Comparator.comparing(FrameSourceType::runsUserCode).thenComparing(FrameSourceType::sceneKind))
            .toList();

    private FrameSources() {}

    public static List<FrameSourceType> all() {
        return ALL;
    }

    /** Opens a film with the type, or the types, that render its shots' scenes. */
    public static FrameSource open(Film film) {
        for (Scene scene : film.scenes()) {
            if (ALL.stream().noneMatch(type -> type.sceneType().isInstance(scene))) {
                throw new BadInputException("No frame source renders the scene '" + scene.name() + "'.");
            }
        }
        return combine(ALL.stream()
                        .filter(type -> film.shots().stream().map(film::sceneOf).anyMatch(type.sceneType()::isInstance))
                        .toList())
                .open(film);
    }

    /** Starts any source's frame, for a caller that keeps its own renderer for each type that is not mixed. */
    public static PendingFrame submit(
            FrameSource source,
            FrameState state,
            RenderSettings settings,
            Function<FrameSourceType, FrameRenderer> renderers) {
        List<FrameSourceType> parts = source.type().parts();
        return state instanceof MixedState mixed
                ? MixedRenderer.submit(mixed, settings, part -> renderers.apply(parts.get(part)))
                : renderers.apply(source.type()).submit(state, settings);
    }

    /** Returns one type that renders the scenes of all these. */
    public static FrameSourceType combine(List<FrameSourceType> types) {
        return types.size() == 1 ? types.get(0) : new MixedSourceType(types);
    }
}
