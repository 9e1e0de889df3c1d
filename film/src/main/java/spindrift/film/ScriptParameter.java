package spindrift.film;

import com.fasterxml.jackson.annotation.JsonProperty;

/** A value that a script declares and the command line may override. Its text is canonical, so 10 equals 10.0. */
public record ScriptParameter(
        @JsonProperty("name") String name,
        @JsonProperty("value") String value,
        @JsonProperty("defaultValue") String defaultValue) {
    public boolean overridden() {
        return !value.equals(defaultValue);
    }
}
