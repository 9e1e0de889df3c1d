package spindrift.film.json;

import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.databind.BeanDescription;
import com.fasterxml.jackson.databind.DeserializationConfig;
import com.fasterxml.jackson.databind.DeserializationContext;
import com.fasterxml.jackson.databind.JsonDeserializer;
import com.fasterxml.jackson.databind.deser.BeanDeserializerModifier;
import com.fasterxml.jackson.databind.deser.std.DelegatingDeserializer;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.util.List;
import spindrift.core.digest.Default;
import spindrift.core.digest.RecordShape;

/** Makes Jackson fill in the missing key of each record component that has a {@link Default}. */
final class DefaultValues extends BeanDeserializerModifier {
    private static final long serialVersionUID = 1;

    @Override
    public JsonDeserializer<?> modifyDeserializer(
            DeserializationConfig config, BeanDescription bean, JsonDeserializer<?> reader) {
        return bean.isRecordType() && !defaultsOf(bean.getBeanClass()).isEmpty() ? new Filler(reader) : reader;
    }

    private static List<RecordShape.Component> defaultsOf(Class<?> type) {
        return RecordShape.of(type).components().stream()
                .filter(component -> component.defaultValue().isPresent())
                .toList();
    }

    private static final class Filler extends DelegatingDeserializer {
        private static final long serialVersionUID = 1;

        Filler(JsonDeserializer<?> reader) {
            super(reader);
        }

        @Override
        protected JsonDeserializer<?> newDelegatingInstance(JsonDeserializer<?> reader) {
            return new Filler(reader);
        }

        @Override
        public Object deserialize(JsonParser parser, DeserializationContext context) throws IOException {
            ObjectNode saved = context.readValue(parser, ObjectNode.class);
            for (RecordShape.Component component : defaultsOf(handledType())) {
                saved.putIfAbsent(
                        component.accessor().getAnnotation(JsonProperty.class).value(),
                        FilmJson.MAPPER.valueToTree(component.defaultValue().orElseThrow()));
            }
            JsonParser filled = saved.traverse(parser.getCodec());
            filled.nextToken();
            return super.deserialize(filled, context);
        }
    }
}
