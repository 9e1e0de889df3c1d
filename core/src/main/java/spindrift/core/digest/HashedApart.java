package spindrift.core.digest;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Makes {@link Digest} hash a component by its own hash, which it remembers for that very object. It suits a large,
 * immutable value that many successive states share. Adding or removing it changes the record's hash.
 */
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.RECORD_COMPONENT)
public @interface HashedApart {}
