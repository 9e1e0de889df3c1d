package spindrift.film;

import com.fasterxml.jackson.annotation.JsonProperty;

/**
 * A value that the script declares and the command line may override. Both values are in canonical text, so {@code 10}
 * and {@code 10.0} are equal.
 */
public record ScriptParameter(
        @JsonProperty("name") String name,
        @JsonProperty("value") String value,
        @JsonProperty("defaultValue") String defaultValue) {
    public boolean overridden() {
        return !value.equals(defaultValue);
    }
}
