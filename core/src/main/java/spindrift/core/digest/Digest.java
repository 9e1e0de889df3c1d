package spindrift.core.digest;

import com.google.common.cache.Cache;
import com.google.common.cache.CacheBuilder;
import com.google.common.hash.Hasher;
import com.google.common.hash.Hashing;
import java.lang.reflect.Method;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Hashes plain data: records, lists, optionals, enums, strings, numbers and booleans. A record is hashed as its tag and
 * its components in order, so renaming a class or a component changes no hash. Any other type is rejected.
 */
public final class Digest {
    /** A large value that carries its own hash, which is hashed in its place. */
    public interface Prehashed {
        String digest();
    }

    /** A value that is hashed as another record, so that its hash survives a change of its structure. */
    public interface Canonical {
        Record canonicalForm();
    }

    // A tag precedes each value, so that no two different values give the same bytes.
    private static final byte ABSENT = '-';
    private static final byte REAL = 'd';
    private static final byte INTEGER = 'i';
    private static final byte BOOLEAN = 'b';
    private static final byte TEXT = 's';
    private static final byte LIST = 'l';
    private static final byte RECORD = 'r';
    private static final byte NOT_DEFAULT = 'o';

    /** The hashes of {@link HashedApart} components. Weak keys are compared by identity. */
    private static final Cache<Object, String> APART =
            CacheBuilder.newBuilder().weakKeys().maximumSize(4096).build();

    private final Hasher sha256 = Hashing.sha256().newHasher();
    private final ByteBuffer pending = ByteBuffer.allocate(4096);

    private int depth;

    private Digest() {}

    /** Returns the SHA-256 of a record, as 64 hexadecimal digits. */
    public static String of(Record data) {
        return hashOf(data, false);
    }

    private static String hashOf(Object data, boolean polymorphic) {
        Digest digest = new Digest();
        digest.add(data, polymorphic);
        digest.flush();
        return digest.sha256.hash().toString();
    }

    private void add(@Nullable Object value, boolean polymorphic) {
        if (value == null) {
            put(ABSENT, 0);
        } else if (value instanceof Double || value instanceof Float) {
            put(REAL, Double.doubleToLongBits(((Number) value).doubleValue()));
        } else if (value instanceof Prehashed prehashed) {
            add(prehashed.digest(), false);
        } else if (value instanceof Canonical other) {
            addRecord(other.canonicalForm(), polymorphic);
        } else if (value instanceof Record data) {
            addRecord(data, polymorphic);
        } else if (value instanceof Long || value instanceof Integer) {
            put(INTEGER, ((Number) value).longValue());
        } else if (value instanceof Boolean flag) {
            put(BOOLEAN, flag ? 1 : 0);
        } else if (value instanceof String text) {
            put(TEXT, text.getBytes(StandardCharsets.UTF_8));
        } else if (value instanceof Enum<?> constant) {
            add(constant.name(), false);
        } else if (value instanceof Optional<?> optional) {
            add(optional.orElse(null), polymorphic);
        } else if (value instanceof List<?> list) {
            put(LIST, list.size());
            list.forEach(element -> add(element, polymorphic));
        } else {
            throw new IllegalArgumentException("A " + value.getClass().getName() + " has no canonical form to hash");
        }
    }

    private void addRecord(Record data, boolean polymorphic) {
        RecordShape shape = RecordShape.of(data.getClass());
        if (polymorphic && shape.tag().isEmpty()) {
            throw new IllegalArgumentException(data.getClass().getName() + " is one of several kinds, so its hash needs"
                    + " a name. Add @JsonTypeName if it is saved in films, or else @HashTag.");
        }
        put(RECORD, shape.tag().getBytes(StandardCharsets.UTF_8));
        depth++;
        long position = (long) depth << Integer.SIZE;
        for (RecordShape.Component component : shape.components()) {
            Object value = read(component.accessor(), data);
            if (component.defaultValue().isEmpty()) {
                addComponent(value, component);
            } else if (!component.defaultValue().get().equals(value)) {
                // A component that may be skipped has to say which it is, and of which enclosing record.
                put(NOT_DEFAULT, position);
                addComponent(value, component);
            }
            position++;
        }
        depth--;
    }

    private void addComponent(@Nullable Object value, RecordShape.Component component) {
        if (!component.apart() || value == null) {
            add(value, component.polymorphic());
            return;
        }
        String hash = APART.getIfPresent(value);
        if (hash == null) {
            hash = hashOf(value, component.polymorphic());
            APART.put(value, hash);
        }
        add(hash, false);
    }

    private static @Nullable Object read(Method accessor, Record data) {
        try {
            return accessor.invoke(data);
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException("Cannot read " + accessor, e);
        }
    }

    private void put(byte tag, long bits) {
        if (pending.remaining() < 1 + Long.BYTES) {
            flush();
        }
        pending.put(tag).putLong(bits);
    }

    private void put(byte tag, byte[] bytes) {
        put(tag, bytes.length);
        if (pending.remaining() >= bytes.length) {
            pending.put(bytes);
        } else {
            flush();
            sha256.putBytes(bytes);
        }
    }

    private void flush() {
        sha256.putBytes(pending.flip());
        pending.clear();
    }
}
