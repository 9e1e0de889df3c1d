package spindrift.engine.grade;

import spindrift.engine.digest.HashTag;

/** A look-up table, and the strength at which it is applied. */
@HashTag("LutLayer")
public record LutLayer(Lut lut, double strength) implements Layer<LutLayer> {
    @Override
    public LutLayer withStrength(double changed) {
        return new LutLayer(lut, changed);
    }
}
