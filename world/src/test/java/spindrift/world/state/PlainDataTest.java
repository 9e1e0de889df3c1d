package spindrift.world.state;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.annotation.JsonProperty;
import com.google.common.collect.Sets;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.RecordComponent;
import java.lang.reflect.Type;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.platform.commons.support.ReflectionSupport;
import spindrift.actors.entity.Entity;
import spindrift.actors.model.ModelId;
import spindrift.core.asset.Asset;
import spindrift.core.camera.Motion;
import spindrift.core.digest.RecordShape;
import spindrift.core.grade.Lut;
import spindrift.engine.draw.DrawItem;
import spindrift.film.Film;
import spindrift.film.Scene;
import spindrift.film.timeline.Overlays;
import spindrift.terrain.island.Heightmap;
import spindrift.world.chart.ChartText;
import spindrift.world.scene.WorldScene;

/** Checks every type that a film or a frame's state can hold. */
class PlainDataTest {
    /** The types that are hashed whole. Their only text is their content, its hash, or a model's constant name. */
    private static final Set<Class<?>> BULK = Set.of(Heightmap.class, Asset.class, Lut.class, ModelId.class);

    private static final List<Class<?>> MAIN_RECORDS = ReflectionSupport.findAllClassesInPackage(
            "spindrift",
            type -> type.isRecord()
                    && !type.getProtectionDomain()
                            .getCodeSource()
                            .getLocation()
                            .getPath()
                            .matches(".*(test-classes/|-tests.jar)"),
            name -> !name.contains("Test"));

    private static final Set<Class<?>> NUMBERS = Set.of(
            double.class, long.class, int.class, boolean.class, Double.class, Long.class, Integer.class, Boolean.class);

    @Test
    void aFilmIsRecordsOfNumbersAndText() {
        assertThat(leavesOf(Film.class, BULK))
                .contains(String.class)
                .allMatch(leaf -> leaf == String.class || isNumeric(leaf));
    }

    /**
     * Titles hold the text that they show, and the digests of files. TitleWordsTest checks that no path is among it. The names of
     * objects are only in the state of an ID matte, which CompositingStateTest checks. A chart holds the text that it shows.
     */
    @Test
    void aStateHasNoTextOutsideItsTitlesChartsAndObjectNames() {
        Set<Class<?>> closed = Sets.union(BULK, Set.of(AovState.NamedObject.class, ChartText.class));
        assertThat(leavesOf(Overlays.class, BULK)).allMatch(leaf -> leaf == String.class || isNumeric(leaf));
        assertThat(Stream.of(WorldState.class.getRecordComponents())
                        .filter(part -> part.getType() != Overlays.class)
                        .flatMap(part -> leavesOf(part.getGenericType(), closed))
                        .filter(leaf -> leaf != AovState.NamedObject.class && leaf != ChartText.class))
                .isNotEmpty()
                .allMatch(PlainDataTest::isNumeric);
    }

    @Test
    void everySavedComponentNamesItsOwnKey() {
        assertThat(typesIn(Film.class, Set.of()).stream().filter(Class::isRecord))
                .contains(WorldScene.class, Lut.Table.class)
                .allSatisfy(type -> assertThat(Stream.of(type.getRecordComponents())
                                .map(component -> component.getAccessor().getAnnotation(JsonProperty.class))
                                .map(key -> key == null ? "" : key.value()))
                        .as("the @JsonProperty keys of %s", type)
                        .doesNotContain("")
                        .doesNotHaveDuplicates());
    }

    @Test
    void kindsThatCanStandInOnePlaceHaveDifferentHashTags() {
        assertThat(Stream.of(Film.class, WorldState.class)
                        .flatMap(root -> typesIn(root, BULK).stream())
                        .filter(type -> type.isInterface() && !BULK.contains(type)))
                .contains(Scene.class, Motion.class, Entity.class, DrawItem.class)
                .allSatisfy(union -> assertThat(
                                kindsOf(union).map(kind -> RecordShape.of(kind).tag()))
                        .as("the hash tags of the kinds of %s", union)
                        .doesNotContain("")
                        .doesNotHaveDuplicates());
    }

    private static boolean isNumeric(Class<?> type) {
        return NUMBERS.contains(type) || type.isEnum() || BULK.contains(type);
    }

    private static Stream<Class<?>> leavesOf(Type root, Set<Class<?>> closed) {
        return typesIn(root, closed).stream()
                .filter(type -> closed.contains(type)
                        || (!type.isRecord() && kindsOf(type).findAny().isEmpty()));
    }

    private static Stream<Class<?>> kindsOf(Class<?> type) {
        return MAIN_RECORDS.stream().filter(kind -> type.isInterface() && type.isAssignableFrom(kind));
    }

    /** Returns the classes that are reached through records, kinds, lists and optionals, without opening some. */
    private static Set<Class<?>> typesIn(Type root, Set<Class<?>> closed) {
        Set<Class<?>> found = new HashSet<>();
        Deque<Type> waiting = new ArrayDeque<>(List.of(root));
        while (!waiting.isEmpty()) {
            Type type = waiting.pop();
            if (type instanceof ParameterizedType generic) {
                assertThat(generic.getRawType()).isIn(List.class, Optional.class);
                waiting.addAll(List.of(generic.getActualTypeArguments()));
            } else if (type instanceof Class<?> plain && found.add(plain) && !closed.contains(plain)) {
                kindsOf(plain).forEach(waiting::add);
                if (plain.isRecord()) {
                    Stream.of(plain.getRecordComponents())
                            .map(RecordComponent::getGenericType)
                            .forEach(waiting::add);
                }
            } else {
                assertThat(type).isInstanceOf(Class.class);
            }
        }
        return found;
    }
}
