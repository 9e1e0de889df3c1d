package spindrift.actors.model;

import spindrift.core.math.Rgb;

/**
 * How a material shows what is behind it.
 *
 * @param blended whether alpha is its coverage. That is {@code alpha} times the alpha of its colour map and vertices
 * @param transmission the fraction of its diffuse light that passes through it instead, as through thin glass
 * @param tint the fraction of transmitted light that its thickness lets through. The base colour also tints that light
 */
public record Transparency(boolean blended, double alpha, double transmission, Rgb tint) {
    public static final Transparency NONE = new Transparency(false, 1, 0, Rgb.WHITE);
    public static final Transparency CLEAR_GLASS = new Transparency(false, 1, 1, Rgb.WHITE);

    public boolean isSeeThrough() {
        return blended || transmission > 0;
    }
}
