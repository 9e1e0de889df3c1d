package spindrift.core.digest;

import com.fasterxml.jackson.annotation.JsonSubTypes;
import com.fasterxml.jackson.annotation.JsonTypeName;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.RecordComponent;
import java.lang.reflect.Type;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * What {@link Digest} and the saved film need to know about a record class. It holds no Java names. The tag is its
 * {@link HashTag}, or else its kind in a saved film, or else empty.
 */
public record RecordShape(String tag, List<Component> components) {
    /** A component and any {@link Default}. It is polymorphic if its type or element type allows several classes. */
    public record Component(Method accessor, boolean polymorphic, boolean apart, Optional<Object> defaultValue) {}

    private static final ClassValue<RecordShape> SHAPES = new ClassValue<>() {
        @Override
        protected RecordShape computeValue(Class<?> type) {
            Stream<Component> components = Stream.of(type.getRecordComponents()).map(RecordShape::componentOf);
            return new RecordShape(tagOf(type), components.toList());
        }
    };

    public static RecordShape of(Class<?> type) {
        return SHAPES.get(type);
    }

    private static String tagOf(Class<?> type) {
        Stream<String> own = Stream.concat(
                Stream.of(type.getAnnotationsByType(HashTag.class)).map(HashTag::value),
                Stream.of(type.getAnnotationsByType(JsonTypeName.class)).map(JsonTypeName::value));
        Stream<String> listed = Stream.of(type.getInterfaces())
                .flatMap(union -> Stream.of(union.getAnnotationsByType(JsonSubTypes.class)))
                .flatMap(kinds -> Stream.of(kinds.value()))
                .filter(kind -> kind.value() == type)
                .map(JsonSubTypes.Type::name);
        return Stream.concat(own, listed).findFirst().orElse("");
    }

    private static Component componentOf(RecordComponent component) {
        Method accessor = component.getAccessor();
        accessor.setAccessible(true);
        Type element = component.getGenericType();
        while (element instanceof ParameterizedType container) {
            element = container.getActualTypeArguments()[0];
        }
        boolean polymorphic = !(element instanceof Class<?> type && Modifier.isFinal(type.getModifiers()));
        boolean apart = component.isAnnotationPresent(HashedApart.class);
        Default named = component.getAnnotation(Default.class);
        if (named == null) {
            return new Component(accessor, polymorphic, apart, Optional.empty());
        }
        try {
            Field constant = component.getDeclaringRecord().getDeclaredField(named.value());
            constant.setAccessible(true);
            return new Component(accessor, polymorphic, apart, Optional.of(constant.get(null)));
        } catch (ReflectiveOperationException e) {
            throw new IllegalArgumentException("Cannot read the default of " + accessor, e);
        }
    }
}
