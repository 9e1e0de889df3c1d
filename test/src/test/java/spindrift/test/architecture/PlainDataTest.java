package spindrift.test.architecture;

import static org.assertj.core.api.Assertions.assertThat;

import java.lang.reflect.ParameterizedType;
import java.lang.reflect.RecordComponent;
import java.lang.reflect.Type;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import spindrift.core.asset.Asset;
import spindrift.core.grade.Lut;
import spindrift.film.Film;
import spindrift.film.timeline.Overlays;
import spindrift.terrain.island.Heightmap;
import spindrift.world.state.WorldState;

class PlainDataTest {
    /** The only text of these is their content and its hash. */
    private static final Set<Class<?>> BULKY = Set.of(Heightmap.class, Asset.class, Lut.class);

    private static final Set<Class<?>> NUMBERS =
            Set.of(double.class, long.class, int.class, boolean.class, Double.class, Long.class, Integer.class);

    @Test
    void aFilmIsRecordsOfNumbersAndText() {
        assertThat(leavesOf(Film.class))
                .contains(String.class)
                .allMatch(leaf -> leaf == String.class || BULKY.contains(leaf) || isNumberOrEnum(leaf));
    }

    @Test
    void aFrameStateHasNoNameOrPath() {
        assertThat(Stream.of(WorldState.class.getRecordComponents())
                        .filter(part -> part.getType() != Overlays.class)
                        .flatMap(part -> leavesOf(part.getGenericType()).stream()))
                .isNotEmpty()
                .allMatch(leaf -> BULKY.contains(leaf) || isNumberOrEnum(leaf));
    }

    /** Their text is what they show, and files with their digests. TitleWordsTest shows that no path is among it. */
    @Test
    void overlaysAreRecordsOfNumbersAndText() {
        assertThat(leavesOf(Overlays.class))
                .allMatch(leaf -> leaf == String.class || BULKY.contains(leaf) || isNumberOrEnum(leaf));
    }

    private static boolean isNumberOrEnum(Class<?> type) {
        return NUMBERS.contains(type) || type.isEnum();
    }

    /** Every type that is reached through records, sealed interfaces, lists and optionals, and is none of them. */
    private static Set<Class<?>> leavesOf(Type type) {
        return leavesOf(type, new HashSet<>());
    }

    /** A type may hold its own kind, as a clamped motion does, so each is opened once. */
    private static Set<Class<?>> leavesOf(Type type, Set<Type> opened) {
        if (!opened.add(type)) {
            return Set.of();
        }
        Stream<Type> parts;
        if (type instanceof Class<?> plain && BULKY.contains(plain)) {
            return Set.of(plain);
        } else if (type instanceof ParameterizedType generic) {
            assertThat(generic.getRawType()).isIn(List.class, Optional.class);
            parts = Stream.of(generic.getActualTypeArguments());
        } else if (type instanceof Class<?> plain && plain.isRecord()) {
            parts = Stream.of(plain.getRecordComponents()).map(RecordComponent::getGenericType);
        } else if (type instanceof Class<?> plain && plain.isInterface() && plain.isSealed()) {
            parts = Stream.of(plain.getPermittedSubclasses());
        } else {
            return Set.of((Class<?>) type);
        }
        return parts.flatMap(part -> leavesOf(part, opened).stream()).collect(Collectors.toSet());
    }
}
