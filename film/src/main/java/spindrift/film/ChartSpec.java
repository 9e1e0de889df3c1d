package spindrift.film;

import com.fasterxml.jackson.annotation.JsonProperty;
import java.util.List;
import spindrift.core.asset.Asset;
import spindrift.core.curve.Curve;
import spindrift.core.math.Rectangle;
import spindrift.core.math.Vec3;

/**
 * A shot's sea chart. The sheet lies on the plane of the sea at the world's own scale, so the shot's camera sees each
 * place on the chart where it would see that place in the scene. Positions are relative to the scene's origin.
 *
 * @param ship the name of the ship whose voyage it shows
 * @param untilS the time of the scene at which it is drawn up
 * @param track the fraction of the track that is drawn, over seconds from the shot's start
 * @param course the same for the course to the contracts
 * @param fonts font files for the characters that the chart's own faces lack
 * @param listenerM where the shot's sound is heard
 */
public record ChartSpec(
        @JsonProperty("ship") String ship,
        @JsonProperty("title") String title,
        @JsonProperty("untilS") double untilS,
        @JsonProperty("layout") SheetLayout layout,
        @JsonProperty("track") Curve track,
        @JsonProperty("course") Curve course,
        @JsonProperty("fonts") List<Asset> fonts,
        @JsonProperty("listenerM") Vec3 listenerM) {
    /**
     * The part of the world that a sheet covers.
     *
     * @param paperM the whole sheet
     * @param focusM the part that holds the cartouche, the compass rose and the scale bar
     * @param pointM the metres in a point, which is the unit of every line and letter on the sheet
     */
    public record SheetLayout(
            @JsonProperty("paperM") Rectangle paperM,
            @JsonProperty("focusM") Rectangle focusM,
            @JsonProperty("pointM") double pointM) {}

    public ChartSpec {
        fonts = List.copyOf(fonts);
    }
}
