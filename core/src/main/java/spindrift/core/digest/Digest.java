package spindrift.core.digest;

import java.lang.reflect.Method;
import java.lang.reflect.RecordComponent;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Hashes plain data: records by their components in order, lists, optionals, enums, strings, numbers and booleans. A
 * component that is added to a record is hashed with no change here, and a type that has no canonical form is refused.
 */
public final class Digest {
    /** A bulky record that carries its own hash, which stands for it. */
    public interface Prehashed {
        String digest();
    }

    private record Shape(String name, List<Method> accessors) {}

    private static final ClassValue<Shape> SHAPES = new ClassValue<>() {
        @Override
        protected Shape computeValue(Class<?> type) {
            List<Method> accessors = Arrays.stream(type.getRecordComponents())
                    .map(RecordComponent::getAccessor)
                    .toList();
            accessors.forEach(accessor -> accessor.setAccessible(true));
            HashTag tag = type.getAnnotation(HashTag.class);
            if (tag == null && Arrays.stream(type.getInterfaces()).anyMatch(Class::isSealed)) {
                throw new IllegalArgumentException(type.getName() + " needs a @HashTag, as one of several kinds");
            }
            return new Shape(tag == null ? "" : tag.value(), accessors);
        }
    };

    /** Precedes each value, so that no two different values give the same bytes. */
    private enum Tag {
        ABSENT('-'),
        REAL('d'),
        WHOLE('i'),
        TRUTH('b'),
        TEXT('s'),
        LIST('l'),
        RECORD('r');

        private final byte code;

        Tag(char code) {
            this.code = (byte) code;
        }
    }

    private final MessageDigest sha256 = Sha256.begin();
    private final ByteBuffer pending = ByteBuffer.allocate(4096);

    private Digest() {}

    /** 64 hexadecimal digits. */
    public static String of(Record data) {
        Digest digest = new Digest();
        digest.add(data);
        digest.flush();
        return HexFormat.of().formatHex(digest.sha256.digest());
    }

    private void add(@Nullable Object value) {
        if (value == null) {
            put(Tag.ABSENT, 0);
        } else if (value instanceof Double || value instanceof Float) {
            put(Tag.REAL, Double.doubleToLongBits(((Number) value).doubleValue()));
        } else if (value instanceof Prehashed bulky) {
            add(bulky.digest());
        } else if (value instanceof Record data) {
            addRecord(data);
        } else if (value instanceof Long || value instanceof Integer) {
            put(Tag.WHOLE, ((Number) value).longValue());
        } else if (value instanceof Boolean truth) {
            put(Tag.TRUTH, truth ? 1 : 0);
        } else if (value instanceof String text) {
            put(Tag.TEXT, text.getBytes(StandardCharsets.UTF_8));
        } else if (value instanceof Enum<?> constant) {
            add(constant.name());
        } else if (value instanceof Optional<?> optional) {
            add(optional.orElse(null));
        } else if (value instanceof List<?> list) {
            put(Tag.LIST, list.size());
            list.forEach(this::add);
        } else {
            throw new IllegalArgumentException("A " + value.getClass().getName() + " has no canonical form to hash");
        }
    }

    private void addRecord(Record data) {
        Shape shape = SHAPES.get(data.getClass());
        put(Tag.RECORD, shape.name().getBytes(StandardCharsets.UTF_8));
        for (Method accessor : shape.accessors()) {
            try {
                add(accessor.invoke(data));
            } catch (ReflectiveOperationException e) {
                throw new IllegalStateException("Cannot read " + accessor, e);
            }
        }
    }

    private void put(Tag tag, long bits) {
        if (pending.remaining() < 1 + Long.BYTES) {
            flush();
        }
        pending.put(tag.code).putLong(bits);
    }

    private void put(Tag tag, byte[] bytes) {
        put(tag, bytes.length);
        if (pending.remaining() >= bytes.length) {
            pending.put(bytes);
        } else {
            flush();
            sha256.update(bytes);
        }
    }

    private void flush() {
        sha256.update(pending.flip());
        pending.clear();
    }
}
