package spindrift.core.digest;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Gives a default to a component that is added to a record, after its others. A saved film that lacks the component's
 * key gets the default, and {@link Digest} skips a component at its default. So older films open, and keep their hashes.
 */
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.RECORD_COMPONENT)
public @interface Default {
    /** The name of the record's static field that holds the default. Its value must never change. */
    String value();
}
