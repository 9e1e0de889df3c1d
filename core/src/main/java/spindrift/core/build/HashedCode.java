package spindrift.core.build;

import java.lang.annotation.ElementType;
import java.lang.annotation.Target;

/**
 * Marks a top-level class whose {@link CodeHash} the build computes. The hash covers the class and, in turn, each
 * class and resource that covered code names, each subtype of a covered class, and their modules' library versions.
 */
@Target(ElementType.TYPE)
public @interface HashedCode {
    /** Further classes to cover, which this one does not use. */
    Class<?>[] with() default {};

    /** The full names of packages and classes to leave out, because they cannot affect this class's result. */
    String[] except() default {};
}
