package spindrift.actors.boat;

import com.fasterxml.jackson.annotation.JsonProperty;
import java.util.Optional;
import spindrift.core.asset.Asset;
import spindrift.core.math.Rgb;

/**
 * The name and colours of a built-in ship. Whatever is absent is as standard.
 *
 * @param name the image of its name, as {@link Lettering} reads it
 */
public record Livery(
        @JsonProperty("name") Optional<Asset> name,
        @JsonProperty("hull") Optional<Rgb> hull,
        @JsonProperty("funnel") Optional<Rgb> funnel) {
    public static final Livery STANDARD = new Livery(Optional.empty(), Optional.empty(), Optional.empty());

    Lettering lettering() {
        return new Lettering(name.orElseGet(Lettering::defaultImage));
    }

    public Rgb hullColour() {
        return hull.orElse(new Rgb(0.011, 0.011, 0.012));
    }

    Rgb funnelColour() {
        return funnel.orElse(new Rgb(0.37, 0.036, 0.011));
    }
}
