package spindrift.world.film;

/**
 * A value that the script declares and the command line may override. Both values are in canonical text, so {@code 10}
 * and {@code 10.0} are equal.
 */
public record Parameter(String name, String value, String defaultValue) {
    public boolean overridden() {
        return !value.equals(defaultValue);
    }
}
