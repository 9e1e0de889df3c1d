package spindrift.core.digest;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * The text that {@link Digest} hashes before a record's components, to tell it from other kinds in the same place. A
 * kind in a saved film defaults to its saved name. Baselines and voyage records store hashes, so a tag never changes.
 */
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.TYPE)
public @interface HashTag {
    String value();
}
