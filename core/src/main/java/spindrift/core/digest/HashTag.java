package spindrift.core.digest;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * The text that {@link Digest} hashes before a record's components. A record that implements a sealed interface needs
 * one, to tell it from the others. Hashes are stored in baselines and voyage records, so a tag never changes.
 */
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.TYPE)
public @interface HashTag {
    String value();
}
