package spindrift.engine.grade;

import spindrift.engine.digest.HashTag;

/** A look-up table, and the share of its result that is used. */
@HashTag("LutLayer")
public record LutLayer(Lut lut, double strength) implements Layer<LutLayer> {
    @Override
    public LutLayer withStrength(double changed) {
        return new LutLayer(lut, changed);
    }
}
